import { isAilment } from "../../life/ailments";
import { delayReloading, stopReloading, updateBelonging, weaponInHand } from "../../life/arms";
import type { Ledger } from "../../life/ledger";
import type { AuthoredKind } from "../kind";

function isReloading({ body }: Ledger, weaponId: string): boolean {
  return body.conditions.some(({ item }) => item === weaponId);
}

function loseWeapon(ledger: Ledger, id: string, how: "drop" | "break"): void {
  const weapon = weaponInHand(ledger, id);
  if (!weapon) return;
  const isBound = ledger.body.afflictions.filter(isAilment).some(({ boundTo }) => boundTo === weapon.id);
  if (isBound && how === "drop") return;
  if (isReloading(ledger, weapon.id)) stopReloading(ledger);
  updateBelonging(ledger, weapon.id, how === "drop" ? { dropped: true } : { broken: true });
  ledger.tell(how, { what: weapon.name });
}

export const drop: AuthoredKind = {
  editor: { name: "ItemSheet.kind.drop", fields: {}, sentence: () => "ItemSheet.does.drop" },
  apply: (ledger, { item }) => loseWeapon(ledger, item, "drop"),
  cardText: () => ({ key: "Effect.drop" }),
  helps: false,
  journal: "effect",
};

export const breakWeapon: AuthoredKind = {
  editor: { name: "ItemSheet.kind.break", fields: {}, sentence: () => "ItemSheet.does.break" },
  apply: (ledger, { item }) => loseWeapon(ledger, item, "break"),
  cardText: () => ({ key: "Effect.break" }),
  helps: false,
  journal: "effect",
};

export const jam: AuthoredKind = {
  editor: {
    name: "ItemSheet.kind.jam",
    fields: { formula: "1" },
    formulaLabel: "ItemSheet.field.formula.jam",
    sentence: () => "ItemSheet.does.jam",
  },
  apply(ledger, { item, amount }) {
    const weapon = weaponInHand(ledger, item);
    if (!weapon) return;
    // A fumble names its gun, and spoils only the shot that was fired. A spell names none, and spoils what is loaded.
    if (item && weapon.loaded) return ledger.tell("jamTooLate", { what: weapon.name });
    if (isReloading(ledger, weapon.id)) delayReloading(ledger, amount);
    else updateBelonging(ledger, weapon.id, { loaded: false, misfired: false });
    ledger.tell("jam", { what: weapon.name, amount });
  },
  cardText: ({ amount }) => ({ key: "Effect.jam", data: { amount } }),
  helps: false,
  journal: "effect",
};
