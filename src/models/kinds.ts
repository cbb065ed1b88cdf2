import { AFFLICTION_TYPES, type AfflictionType } from "../rules/life/afflictions";
import { CLASSES, isOneOf, type CharacterClass } from "../rules/common/vocabulary";

export const CARRIED_TYPES = ["weapon", "armor", "gear", "scroll"] as const;

export type Character = Actor.OfType<CharacterClass>;
export type Monster = Actor.OfType<"monster">;
export type Creature = Character | Monster;
export type CarriedItem = Item.OfType<(typeof CARRIED_TYPES)[number]>;

type Maybe<Document> = Document | null | undefined;

export function isCharacter(actor: Maybe<Actor.Implementation>): actor is Character {
  return isOneOf(CLASSES, actor?.type);
}

export function isMonster(actor: Maybe<Actor.Implementation>): actor is Monster {
  return actor?.type === "monster";
}

/** A module may add actor types of its own, which the rules leave alone. */
export function isCreature(actor: Maybe<Actor.Implementation>): actor is Creature {
  return isCharacter(actor) || isMonster(actor);
}

export function isItem<Type extends Item.SubType>(
  item: Maybe<Item.Implementation>,
  type: Type,
): item is Item.OfType<Type> {
  return item?.type === type;
}

export function isCarried(item: Maybe<Item.Implementation>): item is CarriedItem {
  return isOneOf(CARRIED_TYPES, item?.type);
}

export function isAffliction(item: Maybe<Item.Implementation>): item is Item.OfType<AfflictionType> {
  return isOneOf(AFFLICTION_TYPES, item?.type);
}

export function itemsOf<Type extends Item.SubType>(
  actor: Actor.Implementation,
  type: Type,
): Item.OfType<Type>[] {
  return actor.items.contents.flatMap((item) => (isItem(item, type) ? [item] : []));
}
