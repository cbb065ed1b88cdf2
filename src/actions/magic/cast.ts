import { nameOf } from "../../foundry/appearance";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import type { Mode } from "../../foundry/versions";
import type { Tone } from "../../models/cards/card";
import type { Creature } from "../../models/kinds";
import { abilitiesOf } from "../../rules/character/capabilities";
import { whyCannotCast } from "../../rules/combat/obstacles";
import { sum, term } from "../../rules/common/sums";
import type { Caster } from "../../rules/common/vocabulary";
import { rolled, type RolledEffect } from "../../rules/effects/effects";
import {
  castingDifficulty,
  castOdds,
  castOutcome,
  corruptionBonus,
  isCast,
  type Outcome,
} from "../../rules/magic/casting";
import { curePenalty, curesToFail } from "../../rules/magic/tiers";
import { actUpkeep, bearerOf, drawOnto, refuseIf, wholeNumber } from "../rolls/options";
import { inRollQueue } from "../rolls/post-roll";
import { candidatesFor, targetedFor } from "../rolls/recipients";
import { RollCard, termsText } from "../rolls/roll-card";
import { aimOf } from "./aim";
import { requireMaterials } from "./identify";
import { workSpell } from "./spell-effects";

export type Spell = Item.OfType<"spell">;

export interface CastOptions {
  /** Added to the Difficulty. By default, what repeated cures on the patient add. */
  circumstances?: number;
  /** By default, those of the user's targets that it can be meant for. */
  targets?: Creature[];
  /** For Identify, the UUID of the thing that it is cast on. */
  subject?: string;
  mode?: Mode;
}

const TONES: Record<Outcome, Tone> = {
  spectacular: "great",
  greater: "good",
  success: "good",
  warped: "odd",
  failed: "plain",
  lost: "bad",
  catastrophe: "dire",
};

/** A monster, or anyone whom the GM has given a spell, casts it as its own kind of caster would. */
export function casterFor(actor: Creature, spell: Spell): Caster {
  return abilitiesOf(actor.type).caster ?? spell.system.caster;
}

export function repeatCircumstance(spell: Spell, targets: readonly Creature[]): number {
  return curePenalty(spell.system) * curesHad(targets);
}

function curesHad(patients: readonly Creature[]): number {
  return Math.max(0, ...patients.map(({ system }) => system.repeats));
}

/** The least and the most that earlier cures can add, for the user's targets or else for anyone they might choose. */
export function likelyCircumstances(spell: Spell): [least: number, most: number] {
  if (!curePenalty(spell.system)) return [0, 0];
  const aim = aimOf(spell);
  const meant = targetedFor(aim);
  const choices =
    meant.length && meant.length <= aim.most ? [meant] : candidatesFor(aim).map((each) => [each]);
  const added = choices.map((patients) => repeatCircumstance(spell, patients));
  return added.length ? [Math.min(...added), Math.max(...added)] : [0, 0];
}

export function oddsFor(actor: Creature, spell: Spell, circumstances = 0): Record<Outcome, number> {
  const { powerLevel } = spell.system;
  const difficulty = castingDifficulty(powerLevel, circumstances);
  return castOdds({
    caster: casterFor(actor, spell),
    powerLevel,
    difficulty,
    bonus: actor.system.stats.casting.total,
  });
}

export function requireCastable(spell: Spell): Creature {
  const actor = bearerOf(spell);
  refuseIf(actor, whyCannotCast(actor.system.vitals, actor.system.conditions));
  if (spell.system.lost) refuse(`lost.${casterFor(actor, spell)}`, { name: actor, what: spell.name });
  requireMaterials(actor, spell);
  return actor;
}

async function rollCasting(spell: Spell, targets: Creature[], options: CastOptions) {
  const actor = requireCastable(spell);
  const caster = casterFor(actor, spell);
  const { powerLevel } = spell.system;
  const { casting, level } = actor.system.stats;
  const circumstances = wholeNumber(options.circumstances ?? repeatCircumstance(spell, targets));
  const difficulty = castingDifficulty(powerLevel, circumstances);

  const card = new RollCard(actor, options.mode);
  const thrown = await card.dice.throw("1d20", casting.total);
  const { total } = thrown;
  const natural = total - casting.total;
  const outcome = castOutcome({ caster, powerLevel, natural, total, difficulty });
  const parts = sum(
    term("Term.Base", 10),
    term("Term.PowerLevel", powerLevel),
    term("Term.Circumstances", circumstances),
  );
  const against = {
    against: t("Cast.difficulty", { difficulty }),
    againstTerms: termsText(parts.terms, true),
  };
  card.sum(t("Cast.roll"), thrown, casting.terms, against);

  card.spend(actUpkeep(actor));
  card.costs.source = spell.id ?? "";
  card.costs.subject = options.subject;
  const mishaps: RolledEffect[] = [];
  if (isCast(outcome)) {
    const penalty = curePenalty(spell.system);
    const failsAt = penalty && curesToFail(curesHad(targets), total - difficulty, penalty);
    await workSpell(card, spell, { tier: outcome, level, targets, failsAt });
  } else {
    card.passage("", t(outcome === "failed" ? "Cast.nothing" : `Cast.gone.${caster}`));
    if (outcome !== "failed") mishaps.push(rolled("lose", { item: spell.id ?? "", label: spell.name }));
  }
  if (outcome === "catastrophe") {
    const key = caster === "mage" ? "corruption" : "rebuke";
    const bonus = caster === "mage" ? corruptionBonus(powerLevel, total - difficulty) : 0;
    mishaps.push(
      ...(await drawOnto(card, { key, itemType: key, on: "self", bonus, roll: card.dice.roller({ level }) })),
    );
  }
  card.row(actor, mishaps, { automatic: true });

  const names = targets.map(nameOf).join(", ");
  const subtitle = [t("Cast.powerLevel", { powerLevel }), names && t("Card.on", { name: names })]
    .filter(Boolean)
    .join(", ");
  const words = t(outcome === "catastrophe" ? `Cast.catastrophe.${caster}` : `Outcome.${outcome}`);
  const message = await card.post(
    "cast",
    { title: spell.name, subtitle, img: spell.img ?? "" },
    outcome,
    words,
    TONES[outcome],
  );
  Hooks.callAll("grizzled.cast", { actor, spell, outcome, natural, total, difficulty, message });
  return message;
}

export async function cast(spell: Spell, options: CastOptions = {}) {
  const targets = [...new Set(options.targets ?? targetedFor(aimOf(spell)))];
  return inRollQueue(bearerOf(spell), () => rollCasting(spell, targets, options));
}
