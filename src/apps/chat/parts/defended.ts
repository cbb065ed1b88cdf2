import { DEFENCE_RESULTS, resultMark } from "../../../actions/rolls/row-state";
import { phraseText, t } from "../../../foundry/text";
import type { Creature } from "../../../models/kinds";
import { defencePhrase, defend } from "../../../rules/combat/defences";
import type { RolledEffect } from "../../../rules/effects/effects";
import { isApplied } from "../../../rules/life/history";
import { knowsNumbersOf } from "./sums";

/** What a creature's defences made of a row that was applied. The reason is for those who know its numbers. */
export function defendedView(
  id: string | null,
  index: number,
  target: Creature,
  effects: readonly RolledEffect[],
) {
  const result = DEFENCE_RESULTS.find((each) =>
    isApplied(target.system.history, resultMark(id, index, each)),
  );
  if (!result) return null;
  const { reasons, effects: through } = defend(target.system.stats.modifiers, effects);
  const why = reasons.map((reason) => t("Figures.unharmed", { why: phraseText(defencePhrase(reason)) }));
  return {
    through: result === "unharmed" ? [] : through,
    note: [t(`Card.defended.${result}`), ...(knowsNumbersOf(target.uuid) ? why : [])].join(" "),
  };
}
