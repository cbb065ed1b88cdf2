import { momentOf } from "../../foundry/clock";
import { feetToTarget } from "../../foundry/distance";
import { refuse } from "../../foundry/refusal";
import { itemsAtHand } from "../../models/items/containers";
import { can, type Creature } from "../../models/kinds";
import { bandAt, gripsOf, type Attack, type Band, type Grip } from "../../rules/combat/attack";
import type { Weather } from "../../rules/combat/firearms";
import { isFreshlyDrawn } from "../../rules/combat/hands";
import { runningCombat } from "../../rules/common/time";
import { findStatus } from "../../rules/effects/conditions";
import type { RollOptions } from "../rolls/options";
import type { MoveChoice } from "./fancy-move";
import { isStowed, type Weapon } from "./weapons";

export interface AttackOptions extends RollOptions, MoveChoice {
  /** By default, the user's target. Null attacks nobody in particular. */
  target?: Creature | null;
  grip?: Grip;
  /** By default, measured between the tokens. */
  band?: Band;
  sneak?: boolean;
  behind?: boolean;
  weather?: Weather;
}

/** Null is out of range. */
export function measuredBand(weapon: Weapon, target: Creature | undefined): Band | null {
  const feet = weapon.actor && feetToTarget(weapon.actor, target);
  return typeof feet === "number" ? bandAt(weapon.system, feet) : "short";
}

export function describeAttack(
  actor: Creature,
  weapon: Weapon,
  target: Creature | undefined,
  options: AttackOptions,
): Attack {
  const grips = gripsOf(weapon.system);
  const { grip = grips[0] } = options;
  if (!grips.includes(grip)) refuse("wrongGrip", { what: weapon.name });
  const band = grip === "melee" ? "short" : (options.band ?? measuredBand(weapon, target));
  const moment = momentOf(actor);
  return {
    weapon: weapon.system,
    grip,
    band: band ?? refuse("outOfRange", { what: weapon.name, feet: weapon.system.range.long }),
    sneak: !!options.sneak,
    behind: !!options.behind,
    braced:
      weapon.system.braces &&
      !isStowed(weapon) &&
      !!target &&
      !!findStatus(target.system.conditions, "charge"),
    swapped: isStowed(weapon)
      ? !!runningCombat(moment)
      : isFreshlyDrawn(actor.system.draws, weapon.id ?? "", moment),
    rested:
      !can(actor, "drawWeapons") ||
      itemsAtHand(actor, "gear").some(({ system }) => system.key === "musket-rest" && system.quantity > 0),
  };
}
