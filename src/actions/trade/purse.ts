import { requireHolder } from "../../foundry/holders";
import { refuse } from "../../foundry/refusal";
import { settings } from "../../foundry/settings";
import { hasPurse, type CreatureThatCan, type Party } from "../../models/kinds";
import { changePurse, formatMoney, MAX_PENCE, parseMoney } from "../../rules/economy/money";
import { defineOperation } from "../../writer/operations";
import { oneOf, text } from "../../writer/payload";
import { requireOwner } from "../../writer/permissions";
import type { Transaction } from "../../writer/transaction";
import { requireRoom } from "../hirelings/load";
import { tellOfGift } from "../inventory/hand-over";

export const COINS_ICON = "systems/grizzled/icons/two-coins.svg";

export const PURSES = ["carried", "banked"] as const;
export type Purse = (typeof PURSES)[number];
export type PurseHolder = CreatureThatCan<"keepPurse"> | Party;

/** A sum in the world's coinage. */
export function moneyText(pence: number): string {
  return formatMoney(pence, settings.coinage());
}

export function requirePurse(uuid: string): PurseHolder {
  const actor = requireHolder(uuid);
  return hasPurse(actor) ? actor : refuse("trade.noPurse", { name: actor });
}

/** As stored, so that what an Active Effect adds is never written back. */
function moneyIn(tx: Transaction, actor: PurseHolder, purse: Purse): number {
  return tx.current(actor).system.toObject().money[purse];
}

/** Adds to what is carried, or takes from it. */
export function shiftMoney(tx: Transaction, actor: PurseHolder, pence: number): void {
  const purse = moneyIn(tx, actor, "carried");

  if (purse + pence < 0)
    refuse("trade.tooDear", { name: actor, cost: moneyText(-pence), purse: moneyText(purse) });
  if (purse + pence > MAX_PENCE) refuse("trade.purseFull", { name: actor });
  tx.update(actor, { system: { money: { carried: purse + pence } } });
}

const requestTyped = defineOperation("purse", { actor: text, purse: oneOf(PURSES), text }, (asked, tx) => {
  const actor = requirePurse(asked.actor);
  requireOwner(actor, tx.user);
  const pence = changePurse(moneyIn(tx, actor, asked.purse), asked.text, settings.coinage());
  tx.update(actor, { system: { money: { [asked.purse]: pence } } });
});

/** A signed sum adds or takes, and an unsigned one sets the purse. */
export async function typeMoney(actor: Actor.Implementation, purse: Purse, typed: string): Promise<void> {
  await requestTyped({ actor: actor.uuid, purse, text: String(typed) });
}

const requestGift = defineOperation("gift", { giver: text, receiver: text, text }, (asked, tx) => {
  const [giver, receiver] = [requirePurse(asked.giver), requirePurse(asked.receiver)];
  requireOwner(giver, tx.user);
  const pence = parseMoney(asked.text);
  if (pence <= 0) refuse("trade.badGift");
  if (giver === receiver) return;
  if (!receiver.isOwner) refuse("needsGM");
  shiftMoney(tx, giver, -pence);
  shiftMoney(tx, receiver, pence);
  requireRoom(tx, receiver);
  tellOfGift(tx, giver, receiver, moneyText(pence), COINS_ICON);
});

/** `sum` is as people type it, so a bare number is gold. */
export async function giveMoney(giver: Actor.Implementation, receiver: Actor.Implementation, sum: string) {
  await requestGift({ giver: giver.uuid, receiver: receiver.uuid, text: String(sum) });
}
