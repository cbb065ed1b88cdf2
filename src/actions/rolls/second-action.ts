import { momentOf } from "../../foundry/clock";
import { t } from "../../foundry/text";
import type { CardData } from "../../models/cards/card";
import { itemsOf, type Creature } from "../../models/kinds";
import { actionsThisRound } from "../../rules/combat/prowess";
import type { RolledEffect } from "../../rules/effects/effects";

/** All of a monster's attacks together are one action. */
function attacksInAnAction(actor: Creature): number {
  const counts = itemsOf(actor, "weapon").map(({ system }) =>
    system.natural || system.count > 1 ? system.count : 0,
  );
  return Math.max(
    1,
    counts.reduce((total, count) => total + count, 0),
  );
}

/** What a card tells the GM, if its costs take an action from someone who has had theirs in this round. */
export function secondActionNote(
  actor: Creature,
  costs: readonly RolledEffect[],
  isAttack: boolean,
): CardData["passages"] {
  const before = actionsThisRound(actor.system.acted, momentOf(actor));
  if (!costs.some(({ kind }) => kind === "act") || before < (isAttack ? attacksInAnAction(actor) : 1))
    return [];
  const text = before === 1 ? t("Card.secondAction") : t("Card.laterAction", { count: before + 1 });
  return [{ heading: "", text, secret: true }];
}
