import { nameOf } from "../../foundry/appearance";
import { filledIn } from "../../foundry/dice";
import { feetToTarget } from "../../foundry/distance";
import { settings } from "../../foundry/settings";
import { t, termLabel } from "../../foundry/text";
import { can, type Creature } from "../../models/kinds";
import {
  acAgainst,
  attackBonus,
  attackOutcome,
  damageDealt,
  damageDice,
  damageMultipliers,
  isUselessAgainst,
  type Attack,
} from "../../rules/combat/attack";
import { dealtBy } from "../../rules/combat/damage-tags";
import { misfireRange, type Weather } from "../../rules/combat/firearms";
import { GUN_SHY_MORALE } from "../../rules/combat/monsters";
import { whyCannotAttack } from "../../rules/combat/obstacles";
import { sum } from "../../rules/common/sums";
import { rolled, rollEffects, type RolledEffect } from "../../rules/effects/effects";
import { actUpkeep, drawOnto, extras, refuseIf } from "../rolls/options";
import { termsText, type RollCard } from "../rolls/roll-card";
import { describeAttack, type AttackOptions } from "./describe-attack";
import { requireMoveAllowed, rollMove } from "./fancy-move";
import { requireUsable, weaponUpkeep, type Weapon } from "./weapons";

async function misfires(
  card: RollCard,
  { weapon, grip }: Attack & { weapon: Weapon["system"] },
  weather: Weather,
) {
  if (!weapon.lock || grip === "melee") return false;
  const range = misfireRange(weapon.lock, weather);
  const thrown = await card.dice.throw("1d10");
  const against = t("Attack.misfiresOn", { range, weather: t(`Setting.weather.${weather}`) });
  card.sum(t(`Lock.${weapon.lock}`), thrown, [], { against, secret: false });
  return thrown.total <= range;
}

async function rollDamage(card: RollCard, attack: Attack, dice: string): Promise<number> {
  const { stats, conditions } = card.actor.system;
  const thrown = await card.dice.throw(dice, stats.damage.total);
  const multipliers = damageMultipliers(attack, stats, conditions);
  const total = damageDealt(thrown.total, multipliers);
  const terms = [
    ...termsText(stats.damage.terms),
    ...(thrown.total < 1 ? [{ label: t("Attack.atLeast"), value: "1" }] : []),
    ...multipliers.map((each) => ({ label: termLabel(each), value: `×${each.value}` })),
  ];
  card.sum(t("Attack.damage"), thrown, [], { terms, total });
  return total;
}

/** Rolls to hit, then the damage and any critical or fumble, and puts on the card what there is to apply. */
async function strike(
  card: RollCard,
  weapon: Weapon,
  attack: Attack,
  target: Creature | undefined,
  options: AttackOptions,
) {
  const { actor } = card;
  const { stats, conditions } = actor.system;
  const written = damageDice(weapon.system, attack.grip, stats);
  const dice = written && filledIn(written, { level: stats.level });
  const bonus = sum(attackBonus(attack, stats, conditions).terms, extras(actor, options).terms);
  const ac = target && acAgainst(attack, target.system.stats.ac);
  const thrown = await card.dice.throw("1d20", bonus.total);
  const natural = thrown.total - bonus.total;
  const outcome = attackOutcome(natural, thrown.total, ac?.total ?? null);
  const against = ac && {
    against: t("Attack.ac", { ac: ac.total }),
    againstTerms: termsText(ac.terms, true),
  };
  card.sum(t("Attack.toHit"), thrown, bonus.terms, { ...against, againstSecret: can(target, "hideNumbers") });

  const roll = card.dice.roller({ level: stats.level, weapon: dice || "1" });
  const table = weapon.system.lock && attack.grip === "missile" ? "firearm-" : "";
  const effects: RolledEffect[] = [];
  let damage: number | null = null;
  if (outcome === "fumble")
    effects.push(...(await drawOnto(card, { key: `${table}fumble`, on: "self", roll })));
  else if (outcome !== "miss") {
    if (target && isUselessAgainst(weapon.system, target.system.stats.ac))
      card.passage("", t("Attack.useless"));
    else if (dice)
      effects.push(rolled("damage", { amount: (damage = await rollDamage(card, attack, dice)) }));
    effects.push(...(await rollEffects(weapon.system.effects, roll, weapon.name)));
    const { coating } = weapon.system;
    // A bow's poison is on its arrow.
    if (coating && damage && (attack.grip === "missile" || !weapon.system.ammunition)) {
      effects.push(rolled("inflict", { affliction: coating }));
      card.spend([rolled("wipe", { item: weapon.id ?? "" })]);
    }
    if (outcome === "critical")
      effects.push(...(await drawOnto(card, { key: `${table}critical`, on: "target", roll })));
  }
  const tagged = dealtBy(weapon.system, attack.grip, effects);
  const on = (subject: RolledEffect["on"]) => tagged.filter((effect) => effect.on === subject);
  card.row(target, on("target"), { save: weapon.system.save, critical: outcome === "critical" });
  card.row(
    actor,
    on("self").map((effect) => ({ ...effect, item: weapon.id ?? "" })),
  );
  card.row(undefined, on("chosen"));
  if (table && can(target, "testMorale") && target.system.morale <= GUN_SHY_MORALE) {
    card.passage("", t("Attack.gunShy", { name: nameOf(target) }), true);
  }
  return { outcome, natural, total: thrown.total, damage };
}

/** Rolls one attack onto its attacker's card, with what it uses up. Nothing is posted or written. */
export async function rollAttack(
  card: RollCard,
  weapon: Weapon,
  target: Creature | undefined,
  options: AttackOptions,
) {
  const { actor } = card;
  refuseIf(actor, whyCannotAttack(actor.system.vitals, actor.system.conditions));
  const described = describeAttack(actor, weapon, target, options);
  requireUsable(actor, weapon, described.grip);
  if (options.move) requireMoveAllowed(actor);

  const isMeasured = described.grip === "missile" && !options.band && weapon.system.range.long > 0;
  const range = isMeasured ? feetToTarget(actor, target) : 0;
  if (typeof range === "string") card.passage("", t(`Attack.unmeasured.${range}`));
  const misfired = await misfires(
    card,
    { ...described, weapon: weapon.system },
    options.weather ?? settings.weather(),
  );
  const result = misfired
    ? ({ outcome: "misfire", natural: 0, total: 0, damage: null } as const)
    : await strike(card, weapon, described, target, options);
  await rollMove(card, target, options);
  // Until a blind roll is revealed, a misfire must look like a shot.
  const isHushed = misfired && card.mode === "blind";
  card.spend([
    ...actUpkeep(actor, !!options.move),
    ...(misfired && !isHushed ? [] : extras(actor, options).upkeep),
    ...weaponUpkeep(actor, weapon, described.grip, misfired && !isHushed),
  ]);
  if (isHushed) card.row(actor, [rolled("misfire", { item: weapon.id ?? "" })], { automatic: true });
  return { grip: described.grip, result };
}
