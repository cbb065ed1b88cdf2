import { disablingStatus, findStatus, type Condition } from "../effects/conditions";
import { sum, term, type Sum, type Term } from "../common/sums";
import type { ArmorKind, ArmorWeight } from "../common/vocabulary";

export const BASE_AC = 12;
export const ARMOR_PENALTY: Record<ArmorWeight, number> = { none: 0, light: 1, medium: 2, heavy: 3 };

export interface WornArmor {
  name: string;
  kind: ArmorKind;
  ac: number;
  weight: ArmorWeight;
}

export interface ArmorClass {
  melee: Sum;
  missile: Sum;
  /** Surprised, helpless, or struck from behind. */
  exposed: Sum;
  /** What armour alone gives, which is what piercing and feeble weapons look at. */
  base: number;
}

interface Defences {
  natural: number;
  worn: readonly WornArmor[];
  dexterity: number;
  canHoldShield: boolean;
  helpless: boolean;
  conditions: readonly Condition[];
  others: Term[];
}

function best(worn: readonly WornArmor[], kind: ArmorKind): WornArmor | undefined {
  return worn.filter((piece) => piece.kind === kind).sort((a, b) => b.ac - a.ac)[0];
}

export function armorClass(defences: Defences): ArmorClass {
  const { natural, worn, dexterity, conditions, others } = defences;
  const body = best(worn, "body");
  const shield = defences.canHoldShield ? best(worn, "shield") : undefined;
  // Two helms are no better than one.
  const extras = new Map(worn.filter(({ kind }) => kind === "extra").map(({ name, ac }) => [name, ac]));
  const armor = sum(
    term("Term.Base", natural),
    body ? [{ key: "", name: body.name, value: Math.max(0, body.ac - natural) }] : [],
    [...extras].map(([name, value]) => ({ key: "", name, value })),
  );
  // Losing DEX takes away a bonus; it never lifts a penalty.
  const flatFooted = term("Score.dex", Math.min(0, dexterity));
  const exposed = sum(armor.terms, flatFooted, others, term("Term.Exposed", -2));
  if (defences.helpless || disablingStatus(conditions)) {
    return { melee: exposed, missile: exposed, exposed, base: armor.total };
  }
  const dodging = findStatus(conditions, "aim")?.amount === 0 ? flatFooted : term("Score.dex", dexterity);
  const guarded = (extra: number) =>
    sum(
      armor.terms,
      dodging,
      shield ? [{ key: "", name: shield.name, value: shield.ac + extra }] : [],
      others,
    );
  return { melee: guarded(0), missile: guarded(1), exposed, base: armor.total };
}
