import { runningCombat, SECONDS, timerFor } from "../common/time";
import { findStatus, withCondition } from "../effects/conditions";
import { changed, type Belonging } from "./body";
import type { Ledger } from "./ledger";

export function updateBelonging(ledger: Ledger, id: string, change: Partial<Belonging>): void {
  ledger.amend({ belongings: changed(ledger.body.belongings, id, change) });
}

function isWeapon({ natural }: Belonging): boolean {
  return natural !== undefined;
}

/** The weapon named, or else the first one held. Never a natural weapon. */
export function weaponInHand({ body }: Ledger, id: string): Belonging | undefined {
  const held = body.belongings.filter((each) => each.natural === false && !each.dropped && !each.broken);
  return held.find((each) => (id ? each.id === id : each.equipped || !body.can.drawWeapons));
}

export function ammunitionFor(belongings: readonly Belonging[], kind: string): Belonging | undefined {
  return belongings.find((each) => !isWeapon(each) && each.ammunition === kind && (each.quantity ?? 0) > 0);
}

export function spendOne(ledger: Ledger, id: string): void {
  const quantity = ledger.body.belongings.find((each) => each.id === id)?.quantity;
  if (quantity) updateBelonging(ledger, id, { quantity: quantity - 1 });
}

/** Monsters never run out. */
export function canLoad({ body }: Ledger, { ammunition }: Belonging): boolean {
  return !body.can.useAmmunition || !ammunition || !!ammunitionFor(body.belongings, ammunition);
}

/** The shot leaves the pouch as the weapon is loaded, so that firing changes only the weapon. */
export function load(ledger: Ledger, id: string, shots: number): void {
  const weapon = ledger.body.belongings.find((each) => each.id === id);
  if (!weapon || weapon.loaded || (shots > 0 && !canLoad(ledger, weapon))) return;
  const ammunition = ammunitionFor(ledger.body.belongings, weapon.ammunition ?? "");
  if (shots > 0 && ammunition && weapon.ammunition && ledger.body.can.useAmmunition)
    spendOne(ledger, ammunition.id);
  updateBelonging(ledger, id, { loaded: true });
  ledger.tell("reloaded", { what: weapon.name });
}

export function stopReloading(ledger: Ledger): void {
  const { conditions } = ledger.body;
  if (conditions.some(({ status }) => status === "reloading")) {
    ledger.amend({ conditions: conditions.filter(({ status }) => status !== "reloading") });
  }
}

export function delayReloading(ledger: Ledger, rounds: number): void {
  const { conditions } = ledger.body;
  const count = findStatus(conditions, "reloading");
  if (!count) return;
  const later = { round: count.round + rounds, endsAt: (count.endsAt ?? 0) + rounds * SECONDS.rounds };
  ledger.amend({ conditions: changed(conditions, count.id, later) });
}

/** Starts the countdown of rounds. Outside a combat there is none, and the player reloads with a click. */
export function startReloading(ledger: Ledger, id: string, rounds: number, shots: number): void {
  const weapon = ledger.body.belongings.find((each) => each.id === id);
  const { moment, newId } = ledger.world;
  stopReloading(ledger);
  if (!weapon || !runningCombat(moment) || (shots > 0 && !canLoad(ledger, weapon))) return;
  const count = timerFor(rounds, "rounds", moment);
  const reloading = { ...count, id: newId(), label: weapon.name, modifiers: [], amount: shots, item: id };
  ledger.amend({ conditions: withCondition(ledger.body.conditions, { ...reloading, status: "reloading" }) });
}
