import { attempt } from "../../foundry/refusal";
import { isCharacter, isItem } from "../../models/kinds";
import { MAX_LEVEL, xpForLevel } from "../../rules/classes";

/** Nothing has been filled in. The spells that come with the class do not count. */
export function isBlank(actor: Actor.Implementation): boolean {
  if (!isCharacter(actor)) return false;
  const { scores, level, xp, money, hp, life, scars } = actor.system.toObject();
  const comesWithClass = (item: Item.Implementation) =>
    isItem(item, "spell") && !!item.system.key && item.system.powerLevel <= Number(actor.type === "cleric");
  return (
    Object.values(scores).every((score) => score === 10) &&
    level === 1 &&
    hp.max === 4 &&
    !(xp || money.carried || money.banked || life.dead || scars.length) &&
    actor.items.contents.every(comesWithClass)
  );
}

export function isLevelDue(actor: Actor.Implementation): boolean {
  if (!isCharacter(actor)) return false;
  const { level, xp, life } = actor.system;
  return level < MAX_LEVEL && !life.dead && xp >= xpForLevel(actor.type, level + 1);
}

/** With no actor, the window makes a new one. */
export async function openCreation(actor?: Actor.Implementation): Promise<void> {
  await attempt(async () => (await import("./window")).show(actor));
}

export async function openLevelUp(actor: Actor.Implementation): Promise<void> {
  await attempt(async () => (await import("./level-up")).show(actor));
}

export function registerCreation(): void {}

export const creationApi = {};
