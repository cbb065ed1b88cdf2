import type { Caster, CharacterClass, Stance } from "../common/vocabulary";

/** What a class gives. A monster has a set of its own. */
export interface Abilities {
  /** Its bonus to hit. */
  baseAttack: number | "hitDice";
  /** The class whose saves it uses. */
  saves: CharacterClass;
  /** A point of Prowess for each level. */
  prowess: boolean;
  stances: readonly Stance[];
  parryBonus: number;
  /** Rounds taken off the reloading of a gun. */
  reloadBonus: number;
  skillPoints: { base: number; perLevel: number } | null;
  /** The kind of spell that it learns, and how it casts any spell. */
  caster: Caster | null;
  /** May be given a spell of any kind and Power Level. */
  anySpell: boolean;
  armorHindersCasting: boolean;
  /** Knows every spell of its kind that its level reaches. */
  grantedSpells: boolean;
  /** Starts with chosen and rolled spells, and copies more. */
  spellbook: boolean;
  god: boolean;
}

export const NO_ABILITIES: Abilities = {
  baseAttack: 0,
  saves: "fighter",
  prowess: false,
  stances: ["parry", "charge", "aim"],
  parryBonus: 2,
  reloadBonus: 0,
  skillPoints: null,
  caster: null,
  anySpell: false,
  armorHindersCasting: false,
  grantedSpells: false,
  spellbook: false,
  god: false,
};

export function skillPointsAt({ skillPoints }: Abilities, level: number): number {
  return skillPoints ? skillPoints.base + skillPoints.perLevel * level : 0;
}
