import { isHidden } from "../../foundry/appearance";
import { squaresBetweenTokens } from "../../foundry/distance";
import { combatantOf, groupOf, isBeaten, isOnPartySide } from "../../foundry/groups";
import { tokensInPlay } from "../../foundry/tokens";
import { itemsAtHand } from "../../models/items/containers";
import { isCreature, type Creature } from "../../models/kinds";
import { gripsOf, type Grip } from "../../rules/combat/attack";
import type { Metric } from "../../rules/combat/distance";
import { nearestOf, routineOf, sharedOut } from "../../rules/combat/groups";
import { whyCannotAttack } from "../../rules/combat/obstacles";
import { findStatus } from "../../rules/effects/conditions";
import { measuredBand } from "./describe-attack";
import { reloadTime, type Weapon } from "./weapons";

type Placed = TokenDocument.Implementation;

export interface PlannedBlow {
  weapon: Weapon;
  grip: Grip;
  target: Creature;
}

const tokenOf = (actor: Creature): Placed | undefined => tokensInPlay(actor)[0];

/** Those who act with a monster: its group in the tracker, or outside one the tokens of its actor on its scene. */
export function groupAround(actor: Creature): Creature[] {
  const own = combatantOf(actor);
  const scene = actor.token?.parent ?? canvas.scene;
  const fellows = own
    ? (own.parent?.turns.filter((each) => groupOf(each) === groupOf(own)) ?? [])
    : (scene?.tokens.filter((each) => each.actorId === actor.id && !each.inCombat) ?? []);
  const members = [...new Set(fellows.map((each) => each.actor))].filter(isCreature);
  return members.length ? members : [actor];
}

export function canJoinIn(actor: Creature): boolean {
  const { vitals, conditions } = actor.system;
  return !whyCannotAttack(vitals, conditions) && !isBeaten(actor) && !findStatus(conditions, "charmed");
}

/** Those who lie hidden keep still while any of their group are in the open. */
export function attackersAmong(members: readonly Creature[]): Creature[] {
  const seen = members.filter((each) => !isHidden(each) && !isBeaten(each));
  return (seen.length ? seen : members).filter(canJoinIn);
}

export function readyWeapons(actor: Creature): Weapon[] {
  const isReady = (weapon: Weapon) => {
    const { broken, dropped, quantity, loaded } = weapon.system;
    return !broken && !dropped && quantity > 0 && (loaded || !reloadTime(actor, weapon));
  };
  return itemsAtHand(actor, "weapon")
    .filter(isReady)
    .sort((a, b) => a.sort - b.sort);
}

export function isNamed({ name, system }: Weapon, wanted: string): boolean {
  return [name, system.key].some((each) => each.toLowerCase() === wanted.trim().toLowerCase());
}

function squaresTo(actor: Creature, foe: Creature, metric: Metric): number {
  const [from, to] = [tokenOf(actor), tokenOf(foe)];
  return from && to ? squaresBetweenTokens(from, to, metric) : Infinity;
}

/**
 * What one member does to one foe: hand weapons if they are neighbours, and else a missile that carries so far.
 * A foe whom the GM has `chosen` is attacked wherever the tokens stand.
 */
function blowsAt(actor: Creature, target: Creature, wanted: string, chosen: boolean): PlannedBlow[] {
  const weapons = readyWeapons(actor).filter((each) => !wanted || isNamed(each, wanted));
  const squares = squaresTo(actor, target, "equidistant");
  const byHand = routineOf(weapons.filter(({ system }) => system.kind === "melee"));
  // Nobody throws their spear away unless they are told to.
  const missile = weapons.find(
    (each) =>
      (each.system.kind !== "melee" || (!!wanted && gripsOf(each.system).includes("missile"))) &&
      measuredBand(each, target),
  );
  const isClose = squares <= 1 || (chosen && (squares === Infinity || !missile));
  if (isClose && byHand.length) return byHand.map((weapon) => ({ weapon, grip: "melee", target }));
  if (!missile) return [];
  const shots = reloadTime(actor, missile) ? [missile] : routineOf([missile]);
  return shots.map((weapon) => ({ weapon, grip: "missile", target }));
}

/** Those of the other side who are on their feet and in sight. From a fight, bystanders are safe at a distance. */
function foesOf(actor: Creature): Creature[] {
  const own = tokenOf(actor);
  const isFoe = (token: Placed) => {
    const { actor: foe, disposition, inCombat } = token;
    if (!own || !isCreature(foe) || token.hidden || isHidden(foe)) return false;
    if (foe.system.state !== "up" || isBeaten(foe) || isOnPartySide(foe, token) === isOnPartySide(actor, own))
      return false;
    const isNear = squaresBetweenTokens(own, token, "equidistant") <= 1;
    const isSeen = isNear || !findStatus(foe.system.conditions, "invisible");
    const isParty = isOnPartySide(foe, token) || disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
    return isSeen && (inCombat || (isParty && (isNear || !own.inCombat)));
  };
  return (own?.parent?.tokens.filter(isFoe) ?? []).map((token) => token.actor).filter(isCreature);
}

/** Each attacker's blows, which are none for one with no foe in reach. `weapon` is a name or a key, or empty. */
export function planBlows(
  attackers: readonly Creature[],
  targets: readonly Creature[],
  weapon: string,
): PlannedBlow[][] {
  const chosen = targets.length > 0;
  const foesOfEach = attackers.map((actor) => (chosen ? targets : foesOf(actor)));
  const foes = [...new Set(foesOfEach.flat())];
  const options = attackers.map((actor, index) =>
    foes.map((foe) => (foesOfEach[index]?.includes(foe) ? blowsAt(actor, foe, weapon, chosen) : [])),
  );
  const distances = attackers.map((actor, index) =>
    foes.map((foe, at) => (options[index]?.[at]?.length ? squaresTo(actor, foe, "straight") : Infinity)),
  );
  // Every neighbour is as near as any other, across a side or a corner.
  const picks = (chosen ? sharedOut : nearestOf)(distances.map((row) => row.map((each) => Math.floor(each))));
  return picks.map((foe, index) => options[index]?.[foe ?? -1] ?? []);
}
