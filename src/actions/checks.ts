import { nameOf } from "../foundry/creatures";
import { refuse } from "../foundry/refusal";
import { t } from "../foundry/text";
import type { Creature } from "../models/kinds";
import { rolled } from "../rules/effects";
import { firstAidNeed } from "../rules/life/care";
import { whyCannotAttack, whyHelpless } from "../rules/obstacles";
import { passesSave } from "../rules/saves";
import { passesAbilityRoll } from "../rules/scores";
import { passesSkill, skillDice } from "../rules/skills";
import { sum, term, type Term } from "../rules/sums";
import type { Save, Score, Skill } from "../rules/vocabulary";
import { RollCard, termsText } from "./cards";
import { actUpkeep, extras, refuseIf, type RollOptions } from "./rolling";
import { readBody } from "./writer/body";
import { requireOwner } from "./writer/requests";

function begin(actor: Creature, options: RollOptions) {
  requireOwner(actor);
  const card = new RollCard(actor, options.mode);
  const { terms, upkeep } = extras(actor, options);
  card.row(actor, upkeep, { automatic: true });
  return { card, terms };
}

function finish(card: RollCard, title: string, subtitle: string, passed: boolean) {
  const key = passed ? "passed" : "failed";
  return card.post(
    "check",
    { title, subtitle, img: card.actor.img ?? "" },
    key,
    t(`Check.${key}`),
    passed ? "good" : "bad",
  );
}

export async function rollAbility(actor: Creature, score: Score, options: RollOptions = {}) {
  refuseIf(actor, actor.system.state === "dead" ? "dead" : undefined);
  const { card, terms } = begin(actor, options);
  const target = sum(actor.system.stats.scores[score].terms, terms);
  const thrown = await card.dice.throw("1d20");
  const against = t("Check.orUnder", { target: target.total });
  card.sum(t("Check.roll"), thrown, [], { against, againstTerms: termsText(target.terms, true) });
  return finish(
    card,
    t(`ScoreName.${score}`),
    t("Check.ability"),
    passesAbilityRoll(thrown.total, target.total),
  );
}

export async function rollSave(actor: Creature, save: Save, options: RollOptions = {}) {
  refuseIf(actor, actor.system.state === "dead" ? "dead" : undefined);
  const { card, terms } = begin(actor, options);
  const { target, bonus: own } = actor.system.stats.saves[save];
  const bonus = sum(own.terms, terms);
  const thrown = await card.dice.throw("1d20", bonus.total);
  card.sum(t("Check.roll"), thrown, bonus.terms, { against: t("Check.orOver", { target }) });
  return finish(
    card,
    t(`Save.${save}`),
    t("Check.save"),
    passesSave(thrown.total - bonus.total, bonus.total, target),
  );
}

async function throwSkill(card: RollCard, terms: Term[]): Promise<boolean> {
  const chance = sum(terms);
  const thrown = await card.dice.throw(skillDice(chance.total));
  const needs = chance.total >= 6 ? "notDoubleSix" : chance.total <= 0 ? "doubleOne" : "inSix";
  const against = t(`Check.${needs}`, { chance: chance.total });
  card.sum(t("Check.roll"), thrown, [], { against, againstTerms: termsText(chance.terms, true) });
  return passesSkill(chance.total, thrown.total);
}

async function rollChance(
  actor: Creature,
  title: string,
  subtitle: string,
  own: Term[],
  options: RollOptions,
) {
  refuseIf(actor, whyHelpless(actor.system.vitals, actor.system.conditions));
  const { card, terms } = begin(actor, options);
  return finish(card, title, subtitle, await throwSkill(card, [...own, ...terms]));
}

export async function rollSkill(actor: Creature, skill: Skill, options: RollOptions = {}) {
  if (skill === "sneakAttack") refuse("sneakIsNotRolled");
  return rollChance(
    actor,
    t(`Skill.${skill}`),
    t("Check.skill"),
    actor.system.stats.skills[skill].terms,
    options,
  );
}

/** A profession's own x-in-6 skill. */
export function rollKnack(
  actor: Creature,
  knack: { name: string; chance: number },
  options: RollOptions = {},
) {
  return rollChance(actor, knack.name, t("Check.knack"), [term("Term.Base", knack.chance)], options);
}

/** Stops bleeding, tends the battered (with no roll), or puts a joint back. */
export async function firstAid(healer: Creature, patient: Creature, options: RollOptions = {}) {
  refuseIf(healer, whyCannotAttack(healer.system.vitals, healer.system.conditions));
  if (healer === patient) refuse("firstAidOnSelf");
  const need = firstAidNeed(readBody(patient).body) ?? refuse("noNeedOfAid", { name: nameOf(patient) });
  if (!game.users.activeGM && !patient.isOwner) refuse("needsGM");
  const { card, terms } = begin(healer, options);
  const passed =
    need === "untended" || (await throwSkill(card, [...healer.system.stats.skills.firstAid.terms, ...terms]));
  card.row(healer, actUpkeep(healer), { automatic: true });
  if (passed) card.row(patient, [rolled("firstAid")], { automatic: true });
  return finish(card, t("Skill.firstAid"), t("Card.on", { name: nameOf(patient) }), passed);
}
