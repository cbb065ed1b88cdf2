import { audienceFor } from "../../foundry/chat";
import { partyAt, requireParty } from "../../foundry/holders";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { isCarried, type CarriedItem, type Party } from "../../models/kinds";
import { treasureXp } from "../../rules/economy/shares";
import { cardData } from "../../writer/cards";
import { defineOperation } from "../../writer/operations";
import { integer, text } from "../../writer/payload";
import { requireGM } from "../../writer/permissions";
import { reversalOf } from "../../writer/reversal";
import type { Transaction } from "../../writer/transaction";
import { counted } from "../inventory/hand-over";
import { currentParty, ensureParty, membersOf } from "../party/parties";
import { giveShares } from "../party/share";
import { xpWorthOf } from "./hoard";

/** Treasure that a party has taken, and has had no XP for. */
export interface Find {
  /** The party's UUID. */
  party: string;
  what: string;
  img: string;
  pence: number;
}

/** Players own the party and their items, so finds are kept in a world setting, which only a GM can write. */
export function findsOf(party: Party): (Find & { id: string })[] {
  const all: [string, Find][] = Object.entries(Object(game.settings.get("grizzled", "finds")));
  return all
    .filter(([, find]) => (partyAt(find.party) ?? currentParty()) === party)
    .map(([id, find]) => ({ ...find, id }));
}

export function worthOfFinds(finds: readonly Find[]): number {
  return finds.reduce((sum, { pence }) => sum + pence, 0);
}

export function noteFind(tx: Transaction, party: Party | undefined, find: Omit<Find, "party">): void {
  if (party && find.pence)
    tx.editSetting("finds", (all) => ({
      ...all,
      [foundry.utils.randomID()]: { ...find, party: party.uuid },
    }));
}

function forget(tx: Transaction, ids: readonly string[]): void {
  tx.editSetting("finds", (all) =>
    Object.fromEntries(Object.entries(all).filter(([id]) => !ids.includes(id))),
  );
}

const requestSafety = defineOperation("reachSafety", { party: text }, (asked, tx) => {
  requireGM(tx.user);
  const party = requireParty(asked.party);
  const finds = findsOf(party);
  const xp = treasureXp(worthOfFinds(finds)) || refuse("treasure.noFinds");
  forget(
    tx,
    finds.map(({ id }) => id),
  );
  giveShares(tx, membersOf(party), { xp, pence: 0 }, t("Finds.home"));
});

/** Shares the XP for all that the party has found. */
export async function reachSafety(party?: Actor.Implementation): Promise<void> {
  await requestSafety({ party: (party ?? (await ensureParty())).uuid });
}

function tellGm(tx: Transaction, { what, img }: Omit<Find, "party">, text: string): void {
  const card = {
    title: what,
    img,
    passages: [{ heading: "", text, secret: false }],
    reversal: reversalOf(tx),
  };
  tx.post(cardData("notice", null, card, { audience: audienceFor("gm") }));
}

/** For what was lost on the way home. */
export const strikeFind = defineOperation("strikeFind", { party: text, find: text }, (asked, tx) => {
  requireGM(tx.user);
  const find = findsOf(requireParty(asked.party)).find(({ id }) => id === asked.find);
  if (!find) return;
  forget(tx, [find.id]);
  tellGm(tx, find, t("Finds.struck"));
});

/** Valuables that reached the party from no hoard, as when the GM drops one on a sheet. A player may have made them. */
export function uncountedOf(party: Party): CarriedItem[] {
  const held = [party, ...membersOf(party)].flatMap(({ items }) => items.contents.filter(isCarried));
  return held.filter((item) => xpWorthOf(item) * item.system.quantity > 0);
}

/** `pence` is the worth that the GM saw, which a player could have changed since. */
export const countFind = defineOperation(
  "countFind",
  { party: text, item: text, pence: integer },
  (asked, tx) => {
    requireGM(tx.user);
    const party = requireParty(asked.party);
    const item = uncountedOf(party).find(({ uuid }) => uuid === asked.item);
    if (!item) return;
    const { quantity } = item.system;
    const find = {
      what: counted(item.name, quantity),
      img: item.img ?? "",
      pence: xpWorthOf(item) * quantity,
    };
    if (find.pence !== asked.pence) refuse("treasure.worthChanged", { what: item.name });
    tx.update(item, { system: { counted: true } });
    noteFind(tx, party, find);
    tellGm(tx, find, t("Finds.counted"));
  },
);
