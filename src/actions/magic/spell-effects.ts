import { nameOf } from "../../foundry/appearance";
import { t } from "../../foundry/text";
import { isMonster, type Creature, type Monster } from "../../models/kinds";
import { term } from "../../rules/common/sums";
import type { Tier } from "../../rules/common/vocabulary";
import { rolled, type RolledEffect } from "../../rules/effects/effects";
import type { CastStep } from "../../rules/effects/kind";
import { isResolvedByCast, kindOf } from "../../rules/effects/kinds";
import { asSpell } from "../../rules/effects/kinds/sorcery";
import { isWritten, restoresHp, tierOf, withLevel } from "../../rules/magic/tiers";
import { strongestTurned, turnedEffects, turnUndead } from "../../rules/magic/turning";
import { drawOnto } from "../rolls/options";
import type { RollCard } from "../rolls/roll-card";
import { rollOnto } from "../rolls/roll-onto";
import type { SpellLike } from "./aim";

interface Working {
  tier: Tier;
  level: number;
  targets: readonly Creature[];
  /** For a cast cure: the count of earlier cures at which it would have failed. */
  failsAt?: number;
}

/** Gives what becomes of each target, in their order. */
async function turn(
  card: RollCard,
  effect: RolledEffect,
  targets: readonly Creature[],
): Promise<RolledEffect[][]> {
  const level = effect.amount;
  const thrown = await card.dice.throw("2d6");
  const pool = await card.dice.throw("1d6", level);
  card.sum(t("Turn.roll"), thrown);
  card.sum(t("Turn.pool"), pool, [term("Term.Level", level)]);
  if (!targets.length) {
    const strongest = strongestTurned(level, thrown.total);
    card.passage("", t(strongest > 0 ? "Turn.untargeted" : "Turn.none", { strongest, pool: pool.total }));
    return [];
  }
  const undead = targets.filter((target): target is Monster => isMonster(target) && target.system.undead);
  const fates = turnUndead(
    level,
    thrown.total,
    pool.total,
    undead.map(({ system }) => system.hitDice),
  );
  const fateOf = (target: Creature) => fates[undead.findIndex((each) => each === target)] ?? "stands";
  card.passage("", targets.map((target) => t(`Turn.${fateOf(target)}`, { name: nameOf(target) })).join(" "));
  return targets.map((target) => turnedEffects(fateOf(target), effect));
}

const CAST_STEPS: Record<CastStep, typeof turn> = { turnUndead: turn };

/** Runs the steps that the effects name, each once. Gives the effects that result for each target, in their order. */
async function runCastSteps(card: RollCard, effects: readonly RolledEffect[], targets: readonly Creature[]) {
  const results = new Map<CastStep, RolledEffect[][]>();
  for (const effect of effects) {
    const { apply } = kindOf(effect);
    if ("castStep" in apply && !results.has(apply.castStep))
      results.set(apply.castStep, await CAST_STEPS[apply.castStep](card, effect, targets));
  }
  return targets.map((_, index) => [...results.values()].flatMap((result) => result[index] ?? []));
}

/** Puts one tier of a spell on the card: its words, and a row for everyone it reaches. */
export async function workSpell(
  card: RollCard,
  spell: SpellLike,
  { tier, level, targets: meant, failsAt = 0 }: Working,
): Promise<void> {
  const { tiers, save, range, duration } = spell.system;
  const { text, effects: written, most } = tierOf(tiers, tier);
  if (text) card.passage("", withLevel(text, level));
  const effects = await rollOnto(card, written, level, spell.name);
  if (tier === "warped" && !isWritten(tiers.warped))
    effects.push(...(await drawOnto(card, { key: "warp", on: "self", roll: card.dice.roller({ level }) })));
  const targets = meant.slice(0, most);
  const names = meant.slice(most).map((target) => nameOf(target));
  const facts = [
    range && t("Cast.range", { range }),
    tier === "success" && duration && t("Cast.duration", { duration: withLevel(duration, level) }),
    names.length > 0 && t("Cast.leftOut", { most, names: names.join(", ") }),
  ];
  if (facts.some(Boolean)) card.passage("", facts.filter(Boolean).join(" "));

  const resolved = await runCastSteps(card, effects, targets);
  const plain = asSpell(effects).filter(({ kind }) => !isResolvedByCast(kind) && kind !== "omen");
  const others = plain.filter(({ on }) => on !== "self");
  if (failsAt && others.some(restoresHp)) others.push(rolled("repeat", { amount: failsAt }));
  if (!targets.length) card.row(undefined, others, { save, most: most === Infinity ? 0 : most });
  for (const [index, target] of targets.entries())
    card.row(target, [...others, ...(resolved[index] ?? [])], { save });
  // An omen shows nothing on the card, so it cannot wait for a press.
  card.row(
    card.actor,
    effects.filter(({ kind }) => kind === "omen"),
    { automatic: true },
  );
  card.row(
    card.actor,
    plain.filter(({ on }) => on === "self"),
    { save },
  );
}
