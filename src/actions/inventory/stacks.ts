import { isCarried, isItem, type CarriedItem, type Creature } from "../../models/kinds";
import { isBegun } from "../../rules/expedition/lights";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Item: { grizzled: { deals?: string[] } };
  }
}

/**
 * Each change of a quantity is written together with the deal that made it. A deal that is carried out
 * again, after a GM dropped out halfway, then skips the steps that were done.
 */
const DEALS_KEPT = 10;

/** What may differ between two things of one stack. */
const STATE = ["quantity", "equipped", "litAt", "burned"];

export function shows(item: Item.Implementation, deal: string): boolean {
  return !!item.flags.grizzled?.deals?.includes(deal);
}

export function itemFrom(actor: Creature, deal: string): Item.Implementation | undefined {
  return actor.items.find((item) => shows(item, deal));
}

function marked(item: Item.Implementation, deal: string) {
  return { grizzled: { deals: [...(item.flags.grizzled?.deals ?? []), deal].slice(-DEALS_KEPT) } };
}

function likeness(item: Item.Implementation): string {
  const { name, type, img, system, effects } = item.toObject();
  const fields = Object.entries(system).filter(([field]) => !STATE.includes(field));
  return JSON.stringify([name, type, img, fields, effects.map((effect) => effect.name)]);
}

function flameOf(item: Item.Implementation) {
  return isItem(item, "gear") && isBegun(item.system)
    ? { litAt: item.system.litAt, burned: item.system.burned }
    : null;
}

/** A stack has one state, so what is worn, wielded or loaded by the piece keeps a line of its own. */
function stacksOn(stack: CarriedItem, arriving: Item.Implementation): boolean {
  const isInUse = stack.system.equipped && stack.system.quantity > 0;
  const isSingle = isItem(stack, "weapon")
    ? stack.system.kind === "firearm" || (isInUse && stack.system.kind !== "thrown")
    : isItem(stack, "armor") && isInUse;
  return !isSingle && !(flameOf(stack) && flameOf(arriving)) && likeness(stack) === likeness(arriving);
}

/** Gives an actor the item that `data` describes, once for each deal, on a stack of its like if there is one. */
export async function receive(actor: Creature, data: Item.CreateData, deal: string): Promise<void> {
  if (itemFrom(actor, deal)) return;
  const arriving = new Item.implementation(data);
  const stack = actor.items.contents.filter(isCarried).find((each) => stacksOn(each, arriving));
  if (stack && isCarried(arriving)) {
    const quantity = stack.system.quantity + arriving.system.quantity;
    await stack.update({ system: { quantity, ...flameOf(arriving) }, flags: marked(stack, deal) });
    return;
  }
  const flags = { ...data.flags, grizzled: { ...data.flags?.grizzled, deals: [deal] } };
  await actor.createEmbeddedDocuments("Item", [{ ...data, _id: null, folder: null, sort: 0, flags }]);
}

/** Takes some from a stack, once for each deal. An emptied stack stays until `clearIfEmpty`. */
export async function take(item: CarriedItem, count: number, deal: string): Promise<void> {
  if (shows(item, deal)) return;
  const quantity = Math.max(0, item.system.quantity - count);
  await item.update({ system: { quantity }, flags: marked(item, deal) });
}

export async function clearIfEmpty(item: CarriedItem): Promise<void> {
  if (item.system.quantity < 1) await item.delete();
}

/** `count` of an item, as they reach someone's hands. The torch that is begun goes only with the last. */
export function parcelOf(item: CarriedItem, count: number, isLast = false): Item.CreateData {
  const data = item.toObject();
  const fresh = item.type === "gear" && !isLast ? { litAt: null, burned: 0 } : {};
  return { ...data, system: { ...data.system, ...fresh, quantity: count, equipped: false } };
}
