import { percent, t } from "../../foundry/text";
import { chanceToWork, OUTCOMES, type Outcome } from "../../rules/magic/casting";

/** The context of the odds template: every outcome as one bar, the worst first. */
export function oddsView(odds: Record<Outcome, number>) {
  return {
    works: percent(chanceToWork(odds)),
    catastrophe: percent(odds.catastrophe),
    outcomes: OUTCOMES.toReversed().map((key) => ({
      key,
      label: t(`Outcome.${key}`),
      chance: percent(odds[key]),
      faces: Math.round(odds[key] * 20),
    })),
  };
}
