import { isCharacter, isItem } from "../../models/kinds";
import { grantedReach } from "../../rules/character/levels";

/** They own nothing and have done nothing, whatever numbers were typed. The spells that come with the class do not count. */
export function isUnplayed(actor: Actor.Implementation): boolean {
  if (!isCharacter(actor)) return false;
  const { level, xp, life, scars } = actor.system;
  const comesWithClass = (item: Item.Implementation) =>
    isItem(item, "spell") && !!item.system.key && item.system.powerLevel <= grantedReach(actor.type, 1);
  return level === 1 && !(xp || life.dead || scars.length) && actor.items.contents.every(comesWithClass);
}

/** Nothing has been filled in, so nothing is lost by making them afresh. */
export function isBlank(actor: Actor.Implementation): boolean {
  if (!isCharacter(actor) || !isUnplayed(actor)) return false;
  const { scores, money, hp } = actor.system.toObject();
  return (
    Object.values(scores).every((score) => score === 10) && hp.max === 4 && !(money.carried || money.banked)
  );
}
