import { nameOf } from "../../foundry/appearance";
import { momentOf } from "../../foundry/clock";
import type { Dice, Thrown } from "../../foundry/dice";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { itemsOf, type Creature } from "../../models/kinds";
import { passesSave } from "../../rules/character/saves";
import { passesAbilityRoll } from "../../rules/character/scores";
import { passesSkill, skillDice } from "../../rules/character/skills";
import { whyCannotAttack, whyHelpless } from "../../rules/combat/obstacles";
import { hasTriedFirstAid } from "../../rules/combat/prowess";
import { sum, term, type Term } from "../../rules/common/sums";
import type { Save, Score, Skill } from "../../rules/common/vocabulary";
import { rolled } from "../../rules/effects/effects";
import { FIRST_AID } from "../../rules/effects/kinds/upkeep";
import { isDead } from "../../rules/life/body";
import { firstAidNeed } from "../../rules/life/care";
import type { CardSum } from "../../writer/cards";
import { requireOwner } from "../../writer/permissions";
import { dressingOf } from "../inventory/use-gear";
import { actUpkeep, extras, refuseIf, type RollOptions } from "./options";
import { inRollQueue } from "./post-roll";
import { RollCard, termsText } from "./roll-card";

/** A save or a skill as it was thrown, and what its line on a card shows. */
interface Tried {
  thrown: Thrown;
  passed: boolean;
  shown: Pick<CardSum, "terms" | "against" | "againstTerms">;
}

async function throwUnder(dice: Dice, terms: Term[]): Promise<Tried> {
  const { total: target, terms: parts } = sum(terms);
  const thrown = await dice.throw("1d20");
  const shown = { terms: [], against: t("Check.orUnder", { target }), againstTerms: termsText(parts, true) };
  return { thrown, passed: passesAbilityRoll(thrown.total, target), shown };
}

export async function throwSave(dice: Dice, { system }: Creature, save: Save, extra: Term[]): Promise<Tried> {
  const { target, bonus: own } = system.stats.saves[save];
  const bonus = sum(own.terms, extra);
  const thrown = await dice.throw("1d20", bonus.total);
  const shown = { terms: termsText(bonus.terms), against: t("Check.orOver", { target }), againstTerms: [] };
  return { thrown, passed: passesSave(thrown.total - bonus.total, bonus.total, target), shown };
}

export async function throwSkill(dice: Dice, terms: Term[]): Promise<Tried> {
  const { total: chance, terms: parts } = sum(terms);
  const thrown = await dice.throw(skillDice(chance));
  const needs = chance >= 6 ? "notDoubleSix" : chance <= 0 ? "doubleOne" : "inSix";
  const shown = { terms: [], against: t(`Check.${needs}`, { chance }), againstTerms: termsText(parts, true) };
  return { thrown, passed: passesSkill(chance, thrown.total), shown };
}

function passes(card: RollCard, { thrown, passed, shown }: Tried): boolean {
  card.sum(t("Check.roll"), thrown, [], shown);
  return passed;
}

/** `roll` is given the typed modifier and the blessed points, and says whether they passed. */
function check(
  actor: Creature,
  heading: { title: string; subtitle: string },
  options: RollOptions,
  whyNot: typeof whyHelpless,
  roll: (card: RollCard, extra: Term[]) => Promise<boolean>,
) {
  return inRollQueue(actor, async () => {
    requireOwner(actor);
    refuseIf(actor, whyNot(actor.system.vitals, actor.system.conditions));
    const card = new RollCard(actor, options.mode);
    const { terms, upkeep } = extras(actor, options);
    card.spend(upkeep);
    const key = (await roll(card, terms)) ? "passed" : "failed";

    return card.post("check", heading, key, t(`Check.${key}`), key === "passed" ? "good" : "bad");
  });
}

const onlyDeath: typeof whyHelpless = (vitals) => (isDead(vitals) ? "dead" : undefined);

export function rollAbility(actor: Creature, score: Score, options: RollOptions = {}) {
  const heading = { title: t(`ScoreName.${score}`), subtitle: t("Check.ability") };
  return check(actor, heading, options, onlyDeath, async (card, extra) =>
    passes(card, await throwUnder(card.dice, [...actor.system.stats.scores[score].terms, ...extra])),
  );
}

export function rollSave(actor: Creature, save: Save, options: RollOptions = {}) {
  const heading = { title: t(`Save.${save}`), subtitle: t("Check.save") };
  return check(actor, heading, options, onlyDeath, async (card, extra) =>
    passes(card, await throwSave(card.dice, actor, save, extra)),
  );
}

export async function rollSkill(actor: Creature, skill: Skill, options: RollOptions = {}) {
  if (skill === "sneakAttack") refuse("sneakIsNotRolled");
  const heading = { title: t(`Skill.${skill}`), subtitle: t("Check.skill") };
  return check(actor, heading, options, whyHelpless, async (card, extra) =>
    passes(card, await throwSkill(card.dice, [...actor.system.stats.skills[skill].terms, ...extra])),
  );
}

/** A profession's own x-in-6 skill. */
export function rollKnack(
  actor: Creature,
  knack: { name: string; chance: number },
  options: RollOptions = {},
) {
  const heading = { title: knack.name, subtitle: t("Check.knack") };
  return check(actor, heading, options, whyHelpless, async (card, extra) =>
    passes(card, await throwSkill(card.dice, [term("Term.Base", knack.chance), ...extra])),
  );
}

/** Stops bleeding, tends the battered (with no roll), or puts a joint back. */
export function firstAid(healer: Creature, patient: Creature, options: RollOptions = {}) {
  const name = nameOf(patient);
  const heading = { title: t("Skill.firstAid"), subtitle: t("Card.on", { name }) };
  return check(healer, heading, options, whyCannotAttack, async (card, extra) => {
    if (healer === patient) refuse("firstAidOnSelf");
    if (hasTriedFirstAid(healer.system.acted, momentOf(healer))) refuse("oneFirstAid", { name: healer });
    const afflictions = itemsOf(patient, "injury").map(({ system }) => system);
    const need = firstAidNeed({ ...patient.system.vitals, afflictions }) ?? refuse("noNeedOfAid", { name });
    if (!game.users.activeGM && !patient.isOwner) refuse("needsGM");
    // Tending takes no roll, and so no dressing.
    const dressing = need === "untended" ? undefined : dressingOf(healer);
    const help: Term[] = dressing ? [{ key: "", name: dressing.name, value: 1 }] : [];
    const terms = [...healer.system.stats.skills.firstAid.terms, ...help, ...extra];
    card.costs.source = dressing?.id ?? "";
    const passed = need === "untended" || passes(card, await throwSkill(card.dice, terms));
    card.spend(actUpkeep(healer).map((effect) => ({ ...effect, label: FIRST_AID })));
    if (passed) card.row(patient, [rolled("firstAid")], { automatic: true });
    return passed;
  });
}
