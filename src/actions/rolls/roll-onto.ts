import { filledIn } from "../../foundry/dice";
import { t } from "../../foundry/text";
import type { Creature } from "../../models/kinds";
import { rollEffect, type Effect, type RolledEffect, type Roller } from "../../rules/effects/effects";
import { editorOf } from "../../rules/effects/kinds";
import type { RollCard } from "./roll-card";

/** Rolls some effects, and shows on the card every die that they throw. */
export async function rollOnto(
  card: RollCard<Creature | null>,
  effects: readonly Effect[],
  level: number,
  name: string,
) {
  const results: RolledEffect[] = [];
  for (const effect of effects) {
    const { formulaLabel = "Cast.lasts" } = editorOf(effect.kind);
    const roll: Roller = async (formula) => {
      const thrown = await card.dice.throw(filledIn(formula, { level }));
      if (thrown.faces.length) card.sum(t(formula === effect.formula ? formulaLabel : "Cast.lasts"), thrown);
      return thrown.total;
    };
    results.push(await rollEffect(effect, roll, name));
  }
  return results;
}
