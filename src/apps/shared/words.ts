import { momentOf } from "../../foundry/clock";
import { figure, signed, spanText, t, tUnchecked, termLabel } from "../../foundry/text";
import type { Creature } from "../../models/kinds";
import type { Condition } from "../../rules/effects/conditions";
import type { RolledEffect } from "../../rules/effects/effects";
import type { Modifier } from "../../rules/character/modifiers";
import { hasActedThisRound } from "../../rules/combat/prowess";
import type { Sum } from "../../rules/common/sums";
import { timeLeft, type Moment } from "../../rules/common/time";
import type { ModifierTarget, Skill } from "../../rules/common/vocabulary";

export function targetLabel(target: ModifierTarget): string {
  const [group, word = ""] = target.split(".");
  if (group === "score") return tUnchecked(`Score.${word}`);
  if (group === "skill") return tUnchecked(`Skill.${word}`);
  if (group === "die") return t("Modifier.die", { kind: tUnchecked(`WeaponKind.${word}`) });
  if (group === "save" && word !== "all") return t("Modifier.save", { save: tUnchecked(`Save.${word}`) });
  return tUnchecked(`Modifier.${target.replace(".", "-")}`);
}

export function modifiersText(modifiers: readonly Modifier[]): string {
  const each = ({ target, value }: Modifier) =>
    target.startsWith("useless.") ? targetLabel(target) : `${targetLabel(target)} ${signed(value)}`;
  return modifiers.map(each).join(", ");
}

/** A total's parts on one line, such as "Base 12, Chain +4, DEX +1". */
export function partsText({ terms }: Sum, firstIsBase = false): string {
  const each = terms.map(
    (term, index) => `${termLabel(term)} ${(firstIsBase && !index ? figure : signed)(term.value)}`,
  );
  return each.join(", ") || t("Term.None");
}

/** Beyond 1 to 5, a skill is rolled on two dice, and only a double decides it. */
export function chanceText(chance: number): string {
  if (chance >= 6) return t("Chance.best");
  return chance <= 0 ? t("Chance.worst") : t("Chance.inSix", { chance });
}

/** Sneak Attack is a multiplier, and the other skills are chances. */
export function skillText(skill: Skill, total: number): string {
  return skill === "sneakAttack" ? `×${Math.max(1, total)}` : chanceText(total);
}

/** These say nothing by themselves. */
const NAMED_BY_LABEL = ["enchanted", "hindered", "light"];

export function conditionName({ status, label }: Pick<Condition, "label"> & { status: string }): string {
  const plain = tUnchecked(`Status.${status}`);
  if (!label || label === plain) return plain;
  return NAMED_BY_LABEL.includes(status) ? label : `${plain} (${label})`;
}

/** Where there is no room to say what caused it. */
export function shortName({ status, label }: Parameters<typeof conditionName>[0]): string {
  return conditionName({ status, label: NAMED_BY_LABEL.includes(status) ? label : "" });
}

/** Empty for something with no end. */
export function timeLeftText(
  actor: Creature,
  condition: Condition,
  moment: Moment = momentOf(actor),
): string {
  // A turn in which they have acted is spent, though the tracker has not moved on.
  const spent = hasActedThisRound(actor.system.acted, moment);
  const combats = moment.combats.map((clock) =>
    spent && clock.turn === clock.ownTurn ? { ...clock, turn: clock.turn + 1 } : clock,
  );
  const left = timeLeft(condition, { ...moment, combats });
  return left ? spanText(left) : "";
}

const UNSAID = ["act", "spendBlessing", "spendOne", "ready", "fire", "misfire", "throw", "repeat", "turn"];

/** What a card's button will do. Empty for bookkeeping. */
export function effectText(effect: RolledEffect): string {
  const { kind, amount, label, length, unit, status, region } = effect;
  if (UNSAID.includes(kind)) return "";
  const said = tUnchecked(`Effect.${kind === "heal" && effect.plusTargetLevel ? "healPlusLevel" : kind}`, {
    amount,
    label,
    status: status && shortName({ status, label }),
    region: region ? t(`Region.${region}`) : t("Effect.anywhere"),
  });
  const notes = [
    modifiersText(effect.modifiers),
    length === null ? "" : spanText({ length: length || 1, unit }),
  ];
  return notes.some(Boolean) ? `${said} (${notes.filter(Boolean).join("; ")})` : said;
}
