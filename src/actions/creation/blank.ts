import { isCharacter, isItem } from "../../models/kinds";
import { grantedReach } from "../../rules/character/levels";

/** Nothing has been filled in. The spells that come with the class do not count. */
export function isBlank(actor: Actor.Implementation): boolean {
  if (!isCharacter(actor)) return false;
  const { scores, level, xp, money, hp, life, scars } = actor.system.toObject();
  const comesWithClass = (item: Item.Implementation) =>
    isItem(item, "spell") && !!item.system.key && item.system.powerLevel <= grantedReach(actor.type, 1);
  return (
    Object.values(scores).every((score) => score === 10) &&
    level === 1 &&
    hp.max === 4 &&
    !(xp || money.carried || money.banked || life.dead || scars.length) &&
    actor.items.contents.every(comesWithClass)
  );
}
