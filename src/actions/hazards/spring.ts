import { nameOf } from "../../foundry/appearance";
import { signed, t } from "../../foundry/text";
import type { Mode } from "../../foundry/versions";
import { can, type Creature } from "../../models/kinds";
import { attackOutcome } from "../../rules/combat/attack";
import { term } from "../../rules/common/sums";
import type { Hazard } from "../../rules/hazards/hazard";
import { requireGM } from "../../writer/permissions";
import { pointedAt, targetedFor, type Aim } from "../rolls/recipients";
import { RollCard, termsText } from "../rolls/roll-card";
import { rollOnto } from "../rolls/roll-onto";
import { HAZARD_ICON, type NamedHazard } from "./find";

export interface SpringOptions {
  /** By default, the targeted tokens, or else the selected ones. */
  targets?: Creature[];
  mode?: Mode;
}

export function aimOfHazard({ targets }: Pick<Hazard, "targets">): Aim {
  return { from: undefined, intent: "harm", most: targets || Infinity };
}

/** The targeted, or else the selected, however many they are. */
export function inHarmsWay(): Creature[] {
  const aim = aimOfHazard({ targets: 0 });
  const aimedAt = targetedFor(aim);
  return aimedAt.length ? aimedAt : pointedAt(aim);
}

/** A hazard has no level of its own, and nobody but its victims to fall on. */
async function rollHarm(card: RollCard<null>, { name, system }: NamedHazard) {
  const effects = system.effects.map((effect) => ({ ...effect, on: "target" as const }));
  return rollOnto(card, effects, 1, name);
}

async function hits(card: RollCard<null>, bonus: number, target: Creature | undefined): Promise<boolean> {
  const ac = target?.system.stats.ac.missile;
  const thrown = await card.dice.throw("1d20", bonus);
  const label = target ? nameOf(target) : t("Attack.toHit");
  card.sum(label, thrown, bonus ? [term("Term.Base", bonus)] : [], {
    ...(ac && { against: t("Attack.ac", { ac: ac.total }), againstTerms: termsText(ac.terms, true) }),
    againstSecret: can(target, "hideNumbers"),
  });
  const outcome = attackOutcome(thrown.total - bonus, thrown.total, ac?.total ?? null);
  if (outcome === "untargeted") card.passage("", t("Attack.outcome.untargeted", { total: thrown.total }));
  return outcome !== "miss" && outcome !== "fumble";
}

const namesOf = (creatures: Creature[]) => creatures.map((each) => nameOf(each)).join(", ");

/** An attack is rolled against each in turn. Anything else is rolled once for all. */
async function addRows(card: RollCard<null>, hazard: NamedHazard, targets: Creature[]): Promise<void> {
  const { save, attacks, bonus, targets: most } = hazard.system;
  const shared = attacks ? null : await rollHarm(card, hazard);
  const missed: Creature[] = [];
  for (const target of targets.length ? targets : [undefined]) {
    if (shared || (await hits(card, bonus, target)))
      card.row(target, shared ?? (await rollHarm(card, hazard)), {
        save,
        most: shared && !target ? most : 1,
      });
    else if (target) missed.push(target);
  }
  if (missed.length) card.passage("", t("Hazard.misses", { names: namesOf(missed) }));
}

/** How it is avoided, in a few words. */
export function hazardSummary({ save, attacks, bonus }: Hazard): string[] {
  return [
    ...(attacks ? [t("Hazard.attack", { bonus: signed(bonus) })] : []),
    ...(save ? [t("Hazard.save", { save: t(`Save.${save}`) })] : []),
  ];
}

/** Posts its card. Nothing befalls anyone until their row is pressed, which also rolls their save. */
export async function springHazard(hazard: NamedHazard, options: SpringOptions = {}) {
  requireGM();
  const { name, img, system } = hazard;
  const { most } = aimOfHazard(system);
  const meant = [...new Set(options.targets ?? inHarmsWay())];
  const card = new RollCard(null, options.mode);
  if (system.text) card.passage("", system.text);
  await addRows(card, hazard, meant.slice(0, most));
  if (meant.length > most) card.passage("", t("Hazard.leftOut", { most, names: namesOf(meant.slice(most)) }));
  const heading = { title: name, subtitle: hazardSummary(system).join(", "), img: img || HAZARD_ICON };
  return card.post("hazard", heading, "sprung", "", "bad");
}
