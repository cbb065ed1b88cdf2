import { itemByKey } from "../../foundry/packs";
import { isItem } from "../../models/kinds";
import { areAlike, isAsFirstShipped } from "../../rules/magic/first-edition";
import { spellKeyIn } from "../../rules/magic/magic-items";
import type { Transaction } from "../../writer/transaction";

/** Gear that did nothing at data version 1, and has a use now. */
const NEWLY_USEFUL = ["bandages", "caltrops", "mantrap", "net", "powder-keg"];

async function renewSpell(tx: Transaction, copy: Item.OfType<"spell" | "scroll">): Promise<void> {
  const own = copy.toObject().system;
  if (!isAsFirstShipped(own)) return;
  const shipped = await itemByKey("spells", spellKeyIn(own.key));
  if (!isItem(shipped, "spell")) return;
  const { tiers, save } = shipped.toObject().system;
  if (save !== own.save || !areAlike(tiers, own.tiers)) tx.update(copy, { system: { tiers, save } });
}

async function renewGear(tx: Transaction, copy: Item.OfType<"gear">): Promise<void> {
  const own = copy.toObject().system;
  if (!NEWLY_USEFUL.includes(own.key) || own.effects.length || own.dressing) return;
  const shipped = await itemByKey("equipment", own.key);
  if (!isItem(shipped, "gear")) return;
  const { description, effects, save, targets, usedUp, dressing } = shipped.toObject().system;
  // The present description is the old one with a paragraph more.
  if (own.description && description.startsWith(own.description))
    tx.update(copy, { system: { description, effects, save, targets, usedUp, dressing } });
}

/** Version 1 to 2: copies that the GM has not rewritten learn to do what the compendium's now do. */
export async function renewCopies(tx: Transaction, items: Iterable<Item.Implementation>): Promise<void> {
  for (const item of items) {
    if (isItem(item, "spell") || isItem(item, "scroll")) await renewSpell(tx, item);
    else if (isItem(item, "gear")) await renewGear(tx, item);
  }
}
