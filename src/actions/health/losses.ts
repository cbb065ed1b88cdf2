import { requireCreature } from "../../foundry/creatures";
import type { Creature } from "../../models/kinds";
import { restoreLoss } from "../../rules/life/losses";
import { changeCreature } from "../../writer/creature";
import { defineOperation } from "../../writer/operations";
import { text } from "../../writer/payload";
import { requireGM } from "../../writer/permissions";

const requestRestoring = defineOperation("restoreLoss", { actor: text, id: text }, async (asked, tx) => {
  requireGM(tx.user);
  await changeCreature(tx, requireCreature(asked.actor), (ledger) =>
    ledger.record("ruling", () => restoreLoss(ledger, asked.id)),
  );
});

/** The GM gives back all that one cause has taken from one score. */
export async function giveBack(actor: Creature, id: string): Promise<void> {
  await requestRestoring({ actor: actor.uuid, id });
}
