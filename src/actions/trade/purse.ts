import { nameOf, requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { settings } from "../../foundry/settings";
import { can, type Character } from "../../models/kinds";
import { changePurse, MAX_PENCE, parseMoney } from "../../rules/economy/money";
import { isOneOf } from "../../rules/common/vocabulary";
import { tellOfGift } from "../inventory/hand-over";
import { moneyText, type Purse } from "./money";
import { inQueue } from "../../writer/queue";
import { requireOwner, type Asker } from "../../writer/requests";

const COINS_ICON = "systems/grizzled/icons/two-coins.svg";

/** As many causes as a ledger keeps. */
const DEALS_KEPT = 200;

export function requirePurse(uuid: string): Character {
  const actor = requireCreature(uuid);
  return can(actor, "keepPurse") ? actor : refuse("trade.noPurse", { name: nameOf(actor) });
}

export function hasDealt(actor: Character, deal: string): boolean {
  return actor.system.books.applied.includes(deal);
}

function moneyIn(actor: Character, purse: Purse): number {
  return actor.system.toObject().money[purse];
}

/** The sum and the deal are one write, so a deal that is carried out again moves no money. */
async function setPurse(actor: Character, purse: Purse, pence: number, deal: string): Promise<void> {
  const applied = [...actor.system.books.applied, deal].slice(-DEALS_KEPT);
  await actor.update({ system: { money: { [purse]: pence }, books: { applied } } });
}

export function requireFunds(actor: Character, pence: number): void {
  const purse = moneyIn(actor, "carried");
  if (pence > purse)
    refuse("trade.tooDear", { name: nameOf(actor), cost: moneyText(pence), purse: moneyText(purse) });
}

export function requireRoom(actor: Character, pence: number): void {
  if (moneyIn(actor, "carried") + pence > MAX_PENCE) refuse("trade.purseFull", { name: nameOf(actor) });
}

/** Adds to what is carried, or takes from it, once for each deal. The caller holds the actor's queue. */
export async function shiftMoney(actor: Character, pence: number, deal: string): Promise<void> {
  if (hasDealt(actor, deal)) return;
  requireFunds(actor, -pence);
  requireRoom(actor, pence);
  await setPurse(actor, "carried", moneyIn(actor, "carried") + pence, deal);
}

export function retype(asked: { actor: string; purse: string; text: string }, { user, cause }: Asker) {
  return inQueue([asked.actor], async () => {
    const actor = requirePurse(asked.actor);
    requireOwner(actor, user);
    const purse = isOneOf(["carried", "banked"] as const, asked.purse) ? asked.purse : refuse("badRequest");
    if (hasDealt(actor, cause)) return;
    const pence = changePurse(moneyIn(actor, purse), asked.text, settings.coinage());
    if (pence !== moneyIn(actor, purse)) await setPurse(actor, purse, pence, cause);
  });
}

export function give(asked: { giver: string; receiver: string; text: string }, { user, cause }: Asker) {
  return inQueue([asked.giver, asked.receiver], async () => {
    const [giver, receiver] = [requirePurse(asked.giver), requirePurse(asked.receiver)];
    requireOwner(giver, user);
    const pence = parseMoney(asked.text);
    if (pence <= 0) refuse("trade.badGift");
    if (giver === receiver || hasDealt(receiver, cause)) return;
    if (!receiver.isOwner) refuse("needsGM");
    requireRoom(receiver, pence);
    await shiftMoney(giver, -pence, cause);
    await shiftMoney(receiver, pence, cause);
    await tellOfGift(giver, receiver, moneyText(pence), COINS_ICON);
  });
}
