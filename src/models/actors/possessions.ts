import { borneOf, type Packable } from "../../rules/character/containers";
import type { Modifier, ModifierSource } from "../../rules/character/modifiers";
import type { Facts } from "../../rules/character/stats";
import type { WornArmor } from "../../rules/combat/armor-class";
import { SAVES, SCORES, SKILLS, type Aid } from "../../rules/common/vocabulary";
import { packableOf } from "../items/containers";
import { excessOf, isEquipped } from "../items/fitting";
import { isAffliction, isCarried, isItem } from "../kinds";
import { PLAIN_BONUSES, type CreatureData } from "./fields";

function effectBonuses({ bonuses }: CreatureData): ModifierSource {
  const modifiers: Modifier[] = [
    ...PLAIN_BONUSES.map((target) => ({ target, value: bonuses[target] })),
    ...SCORES.map((score) => ({ target: `score.${score}` as const, value: bonuses.score[score] })),
    ...(["all", ...SAVES] as const).map((save) => ({
      target: `save.${save}` as const,
      value: bonuses.save[save],
    })),
    ...SKILLS.map((skill) => ({ target: `skill.${skill}` as const, value: bonuses.skill[skill] })),
  ];
  return { key: "Term.Effects", modifiers: modifiers.filter(({ value }) => value !== 0) };
}

type Possessions = Pick<
  Facts,
  "carried" | "worn" | "aids" | "sources" | "afflictions" | "conditions" | "losses"
>;

/** What a creature's items, conditions and Active Effects bring to its numbers. */
export function possessionsOf(
  items: Iterable<Item.Implementation>,
  data: CreatureData,
  isBeast = false,
): Possessions {
  const things: Packable[] = [];
  const worn: WornArmor[] = [];
  const aids: Aid[] = [];
  const sources = [effectBonuses(data)];
  const afflictions = [];
  const excess = excessOf(items);
  for (const item of items) {
    const { name } = item;
    if (isAffliction(item)) afflictions.push({ ...item.system, name });
    if (isItem(item, "profession")) sources.push({ name, modifiers: item.system.modifiers });
    if (!isCarried(item)) continue;
    const { modifiers } = item.system;
    const inUse = isEquipped(item) && !excess.includes(item.id ?? "");
    const armor = inUse && isItem(item, "armor") ? item.system : null;
    things.push({ ...packableOf(item), worn: armor && armor.kind !== "shield" ? armor.weight : null });
    if (armor) worn.push({ name, kind: armor.kind, ac: armor.ac, weight: armor.weight });
    if (inUse) sources.push({ name, modifiers });
    if (inUse && isItem(item, "gear") && item.system.aid) aids.push(item.system.aid);
  }
  const carried = borneOf(things, isBeast);
  return { carried, worn, aids, sources, afflictions, conditions: data.conditions, losses: data.losses };
}

/** An Active Effect may lower the maximum, or end after raising it, with no write that could hold HP to it. */
export function holdToMaximum({ hp }: CreatureData): void {
  hp.max = Math.max(1, hp.max);
  hp.value = Math.min(hp.value, hp.max);
}

/** The radius in feet of the brightest light they bear. */
export function lightOf(items: Iterable<Item.Implementation>, { conditions }: CreatureData): number {
  let radius = Math.max(0, ...conditions.map(({ status, amount }) => (status === "light" ? amount : 0)));
  for (const item of items) {
    if (isItem(item, "gear") && item.system.litAt !== null)
      radius = Math.max(radius, item.system.light.radius);
  }
  return radius;
}
