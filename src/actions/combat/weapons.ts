import { requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { fittingOf, isInUse } from "../../models/items/fitting";
import { can, isItem, type Creature } from "../../models/kinds";
import { abilitiesOf } from "../../rules/character/capabilities";
import type { Grip } from "../../rules/combat/attack";
import { ROUNDS_TO_CLEAR, roundsToReload } from "../../rules/combat/firearms";
import { whyHelpless } from "../../rules/combat/obstacles";
import { hasActedThisRound } from "../../rules/combat/prowess";
import { runningCombat } from "../../rules/common/time";
import { rolled, type RolledEffect } from "../../rules/effects/effects";
import { ammunitionFor, canLoad, load, startReloading } from "../../rules/life/arms";
import { belongingsOf } from "../../writer/body";
import { changeCreature } from "../../writer/creature";
import { defineOperation } from "../../writer/operations";
import { text } from "../../writer/payload";
import { requireOwner } from "../../writer/permissions";
import { requireAtHand } from "../inventory/reach";
import { requireRoomBeside } from "../magic/cursed-items";
import { bearerOf, refuseIf } from "../rolls/options";

export type Weapon = Item.OfType<"weapon">;

/** 0 for a weapon that needs no reloading. */
export function reloadTime(actor: Creature, weapon: Weapon): number {
  const { scores, load } = actor.system.stats;
  const loader = {
    dexterity: scores.dex.modifier,
    loadPoints: load.points,
    reloadBonus: abilitiesOf(actor.type).reloadBonus,
  };
  return roundsToReload(weapon.system, loader);
}

function refuseForAmmunition(actor: Creature, { system }: Weapon): never {
  refuse("noAmmunition", {
    name: actor,
    ammunition: system.ammunition && t(`Ammunition.${system.ammunition}`),
  });
}

export function requireUsable(actor: Creature, weapon: Weapon, grip: Grip): void {
  const { system } = weapon;
  const words = { name: actor, what: weapon.name };
  if (system.broken) refuse("broken", words);
  if (system.dropped) refuse("dropped", words);
  if (system.quantity < 1) refuse("noneLeft", words);
  if (isStowed(weapon)) requireRoomBeside(weapon);
  const handsLeft = 2 - actor.system.stats.uselessArms;
  if (!system.natural && handsLeft < (system.twoHanded ? 2 : 1)) refuse("uselessArm", words);
  if (grip === "melee") return;
  if (reloadTime(actor, weapon) > 0) {
    if (!system.loaded) refuse("unloaded", words);
  } else if (
    system.ammunition &&
    can(actor, "useAmmunition") &&
    !ammunitionFor(belongingsOf(actor), system.ammunition)
  ) {
    refuseForAmmunition(actor, weapon);
  }
}

/** Never a natural weapon, nor one of a creature that has all of its weapons to hand. */
export function isStowed(weapon: Weapon): boolean {
  return !!fittingOf(weapon) && !isInUse(weapon);
}

/** What an attack does to the weapon and its ammunition. */
export function weaponUpkeep(actor: Creature, weapon: Weapon, grip: Grip, misfired: boolean): RolledEffect[] {
  const { system } = weapon;
  const item = weapon.id ?? "";
  const drawn = isStowed(weapon) ? [rolled("ready", { item })] : [];
  const amount = reloadTime(actor, weapon);
  if (grip === "melee") return drawn;
  if (amount > 0) return [...drawn, rolled(misfired ? "misfire" : "fire", { item, amount })];
  if ((!can(actor, "useAmmunition") && !system.shatters) || system.natural) return [];
  if (system.ammunition) {
    return [
      ...drawn,
      rolled("spendOne", { item: ammunitionFor(belongingsOf(actor), system.ammunition)?.id ?? "" }),
    ];
  }
  if (system.kind !== "melee" && system.kind !== "thrown") return drawn;
  return [...drawn, rolled(system.quantity > 1 || system.shatters ? "spendOne" : "throw", { item })];
}

const requestReload = defineOperation("reload", { actor: text, item: text }, async (asked, tx) => {
  const actor = requireCreature(asked.actor);
  requireOwner(actor, tx.user);
  await changeCreature(tx, actor, (ledger) => {
    const { body, world } = ledger;
    const weapon = actor.items.get(asked.item);
    const held = body.belongings.find(({ id }) => id === asked.item);
    if (!isItem(weapon, "weapon") || !held) refuse("itemGone");
    requireAtHand(weapon);
    if (held.loaded || body.conditions.some(({ item }) => item === held.id)) return;
    refuseIf(actor, whyHelpless(body, body.conditions));
    if (!canLoad(ledger, held)) refuseForAmmunition(actor, weapon);
    const clock = runningCombat(world.moment);
    if (!clock) return load(ledger, held.id, 1);
    // A turn that is theirs and still unspent is the first round of the count.
    const startsNow = clock.turn === clock.ownTurn && !hasActedThisRound(body.acted, world.moment);
    const rounds = (held.misfired ? ROUNDS_TO_CLEAR : reloadTime(actor, weapon)) - (startsNow ? 1 : 0);
    startReloading(ledger, held.id, rounds, 1);
  });
});

/** In a combat this starts the count; otherwise it is done at once. */
export async function reload(weapon: Weapon): Promise<void> {
  await requestReload({ actor: bearerOf(weapon).uuid, item: weapon.id ?? "" });
}
