import { nameOf } from "../../foundry/appearance";
import { t } from "../../foundry/text";
import { isMonster, type Creature, type Monster } from "../../models/kinds";
import { term } from "../../rules/common/sums";
import type { Tier } from "../../rules/common/vocabulary";
import { rolled, rollEffects, type RolledEffect } from "../../rules/effects/effects";
import type { CastStep } from "../../rules/effects/kind";
import { isResolvedByCast, kindOf } from "../../rules/effects/kinds";
import { strongestTurned, turnUndead } from "../../rules/magic/turning";
import { drawOnto } from "../rolls/options";
import type { RollCard } from "../rolls/roll-card";

type Source = Item.OfType<"spell" | "scroll">;

interface Working {
  tier: Tier;
  level: number;
  targets: readonly Creature[];
}

const FALLBACKS: Record<Tier, Tier[]> = {
  spectacular: ["spectacular", "greater"],
  greater: ["greater"],
  warped: ["warped"],
  success: [],
};

/** A tier that its author left empty is read as the next one down. */
function writtenTier({ system: { tiers } }: Source, tier: Tier): Tier {
  return FALLBACKS[tier].find((each) => tiers[each].text || tiers[each].effects.length) ?? "success";
}

/** Gives what becomes of each target, in their order. */
async function turn(
  card: RollCard,
  effect: RolledEffect,
  targets: readonly Creature[],
): Promise<RolledEffect[][]> {
  const { amount: level, label, length, unit } = effect;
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
  const results = {
    stands: [],
    flees: [rolled("condition", { status: "fleeing", label, length, unit })],
    falls: [rolled("kill", { label })],
  };
  return targets.map((target) => results[fateOf(target)]);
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

/** Puts one tier of a spell on the card: its words, and a row for everyone it touches. */
export async function workSpell(
  card: RollCard,
  spell: Source,
  { tier, level, targets }: Working,
): Promise<void> {
  const { tiers, save, repeatPenalty, range, duration } = spell.system;
  const written = writtenTier(spell, tier);
  const roll = card.dice.roller({ level });
  card.passage("", tiers[written].text);
  const effects = await rollEffects(tiers[written].effects, roll, spell.name);
  if (tier === "warped" && written !== "warped")
    effects.push(...(await drawOnto(card, { key: "warp", on: "self", roll })));
  const facts = [
    range && t("Cast.range", { range }),
    tier === "success" && duration && t("Cast.duration", { duration }),
  ];
  if (facts.some(Boolean)) card.passage("", facts.filter(Boolean).join(" "));

  const resolved = await runCastSteps(card, effects, targets);
  const plain = effects.filter(({ kind }) => !isResolvedByCast(kind));
  const others = plain.filter(({ on }) => on !== "self");
  const repeat = repeatPenalty > 0 && spell.type === "spell" && others.length ? [rolled("repeat")] : [];
  if (!targets.length) card.row(undefined, [...others, ...repeat], { save });
  for (const [index, target] of targets.entries())
    card.row(target, [...others, ...(resolved[index] ?? [])], { save });
  // A cure wears thin as it is cast, or several could be cast at the first Difficulty and applied afterwards.
  for (const target of targets) card.row(target, repeat, { automatic: true });
  card.row(
    card.actor,
    plain.filter(({ on }) => on === "self"),
    { save },
  );
}
