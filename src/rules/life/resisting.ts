import { passesAbilityRoll } from "../character/scores";
import { storedKey } from "../common/text-keys";
import { isOneOf, SAVES, type Save, type Score } from "../common/vocabulary";
import { rollSave } from "./death";
import type { Ledger } from "./ledger";

async function rollUnder(ledger: Ledger, score: Score): Promise<boolean> {
  const natural = await ledger.world.roll("1d20");
  const target = ledger.stats.scores[score].total;
  const passed = passesAbilityRoll(natural, target);
  ledger.tell(passed ? "abilityPassed" : "abilityFailed", {
    natural,
    target,
    score: storedKey(`ScoreName.${score}`),
  });
  return passed;
}

/** Rolls a save or an ability roll against some effects. `afterSave` gives what gets through a pass. */
export function resists(ledger: Ledger, by: Save | Score): Promise<boolean> {
  return isOneOf(SAVES, by) ? rollSave(ledger, by, "save") : rollUnder(ledger, by);
}
