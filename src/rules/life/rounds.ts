import { runningCombat } from "../common/time";
import { awaitsRound, lifeState } from "./body";
import { callForSave, rollDueSave, rollSaveUnlessWaiting } from "./death";
import type { Ledger } from "./ledger";

export async function endRound(ledger: Ledger): Promise<void> {
  await rollDueSave(ledger);
  if (!awaitsRound(ledger.body)) return;
  // Undo cannot bring a round back, so this is not journalled.
  const { saved } = ledger.body.life;
  ledger.amend({ life: { saved: false } });
  if (lifeState(ledger.body) !== "bleeding") return;
  const bleed = () => {
    ledger.amend({ hp: ledger.body.hp - 1 });
    ledger.tell("bleeds", { hp: ledger.body.hp });
    if (!saved) callForSave(ledger);
    ledger.amend({ life: { saved: false } });
  };
  const wound = ledger.latest(({ change }) => change.life.bleeding === false);
  await ledger.record("bleed", bleed, wound);
  await rollSaveUnlessWaiting(ledger);
}

/** A creature that is not in the tracker counts the rounds of the combat on its scene, from when it was first seen there. */
function roundsToEnd(ledger: Ledger): number {
  const { moment } = ledger.world;
  const isSeen = (id: string) => ledger.history.settled.some(({ combat }) => combat === id);
  const clocks = runningCombat(moment)
    ? moment.combats
    : (moment.around ?? []).filter(({ id }) => isSeen(id)).map((clock) => ({ ...clock, joined: 1 }));
  return Math.max(
    0,
    ...clocks.map(({ id, round, joined }) => round - 1 - Math.max(ledger.settledRound(id), joined - 1)),
  );
}

/**
 * Ends every round that has passed in their combats and has not been accounted for. This is the only
 * way a combat's round reaches a creature, so rewinds, jumps and rounds without a GM all come out right.
 */
export async function catchUp(ledger: Ledger): Promise<void> {
  const { saved, bleeding } = ledger.body.life;
  // A death save made in a combat's last round must not count for a later fall.
  if (saved && !bleeding && !runningCombat(ledger.world.moment)) ledger.amend({ life: { saved: false } });
  if (!awaitsRound(ledger.body)) return;
  const rounds = roundsToEnd(ledger);
  for (let round = 0; round < rounds && awaitsRound(ledger.body); round++) await endRound(ledger);
  ledger.settleEndedRounds();
}
