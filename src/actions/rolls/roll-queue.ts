import { requireCreature } from "../../foundry/creatures";
import type { Creature } from "../../models/kinds";
import { awaitsCard } from "./apply";
import { hasUnfinishedWrites } from "../../writer/items";
import { inQueue } from "../../writer/queue";
import { defineRequest } from "../../writer/requests";
import { transact } from "../../writer/transact";

/** It does only what was due anyway, and is answered after all that was asked before it. */
const requestCatchUp = defineRequest("catchUp", { actor: "" }, ({ actor }) =>
  transact(requireCreature(actor), () => undefined),
);

function isBehind(actor: Creature): boolean {
  return (!!game.users.activeGM || actor.isOwner) && (awaitsCard(actor) || hasUnfinishedWrites(actor));
}

/**
 * Runs `job` once this user's earlier rolls for the actor are over, and the writer has taken what they used
 * up: a lost spell, a gun's charge, blessed points. `others` are those whose state the job also reads.
 */
export function inRollQueue<Result>(
  actor: Creature,
  job: () => Promise<Result>,
  others: readonly Creature[] = [],
): Promise<Result> {
  return inQueue([`${actor.uuid}.rolls`], async () => {
    for (const each of [actor, ...others]) if (isBehind(each)) await requestCatchUp({ actor: each.uuid });
    requireCreature(actor.uuid);
    return job();
  });
}
