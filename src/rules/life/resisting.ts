import { afterSave, type RolledEffect } from "../effects/effects";
import { passesAbilityRoll } from "../character/scores";
import { isOneOf, SAVES, type Save, type Score } from "../common/vocabulary";
import { rollSave } from "./death";
import type { Ledger } from "./ledger";
import { storedKey } from "../common/text-keys";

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

/** Rolls a save or an ability roll against some effects, and gives what gets through. */
export async function resist(
  ledger: Ledger,
  by: Save | Score,
  effects: RolledEffect[],
): Promise<RolledEffect[]> {
  const passed = isOneOf(SAVES, by) ? await rollSave(ledger, by, "save") : await rollUnder(ledger, by);
  return passed ? afterSave(effects) : effects;
}
