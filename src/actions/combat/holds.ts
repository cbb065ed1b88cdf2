import { creaturesInPlay, requireCreature } from "../../foundry/creatures";
import type { Creature } from "../../models/kinds";
import { canKeepHold, isHeldBy } from "../../rules/combat/wrestling";
import { releaseFrom } from "../../rules/effects/kinds/holds";
import type { Body } from "../../rules/life/body";
import { changeCreature } from "../../writer/creature";
import { defineOperation } from "../../writer/operations";
import { text } from "../../writer/payload";
import { requireOwner } from "../../writer/permissions";
import type { Transaction } from "../../writer/transaction";
import { describeEntry } from "../base/names";

/** Those of whom this creature has hold. */
export function heldBy(holder: string): Creature[] {
  return creaturesInPlay().filter(({ system }) => isHeldBy(system, holder));
}

/** `cause` is the entry in the holder's journal that ended the hold. */
export async function releaseHeldBy(tx: Transaction, holder: string, cause = ""): Promise<void> {
  // With no GM connected, another's creature stays held until it tries to break free.
  for (const held of heldBy(holder).filter(({ isOwner }) => isOwner))
    await changeCreature(tx, held, (ledger) =>
      ledger.record("effect", () => releaseFrom(ledger, holder), cause),
    );
}

/** Undoes each release that followed from what the holder has just had undone, unless something since is in the way. */
async function restoreHolds(tx: Transaction, holder: Creature): Promise<void> {
  const { undone } = tx.current(holder).system.history;
  const isUndoneNow = (id: string) => undone.includes(id) && !holder.system.history.undone.includes(id);
  for (const held of creaturesInPlay().filter(({ isOwner, uuid }) => isOwner && uuid !== holder.uuid)) {
    const release = held.system.journal.find(({ follows }) => isUndoneNow(follows));
    if (!release || !tx.drafts.read(held.uuid) || held.system.state === "dead") continue;
    await changeCreature(tx, held, (ledger) => {
      if (!ledger.history.undone.includes(release.id) && !ledger.undo(release.id))
        ledger.tell("undone", { what: describeEntry(release), hp: ledger.body.hp });
    });
  }
}

/** Follows every change to a creature. It ends the holds that it can no longer keep, and an Undo gives them back. */
export async function followHolds(
  tx: Transaction,
  actor: Creature,
  before: Body,
  after: Body,
): Promise<void> {
  if (canKeepHold(before) === canKeepHold(after)) return;
  if (canKeepHold(after)) return restoreHolds(tx, actor);
  const { journal } = tx.current(actor).system;
  const made = journal.filter(({ id }) => !actor.system.journal.some((each) => each.id === id));
  await releaseHeldBy(tx, actor.uuid, made.at(-1)?.id);
}

const requestLetGo = defineOperation("letGo", { actor: text }, (asked, tx) => {
  requireOwner(requireCreature(asked.actor), tx.user);
  return releaseHeldBy(tx, asked.actor);
});

/** It takes no action. */
export async function letGo(actor: Creature): Promise<void> {
  await requestLetGo({ actor: actor.uuid });
}
