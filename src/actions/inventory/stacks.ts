import { isCarried, isItem, type CarriedItem } from "../../models/kinds";
import { isPartlyBurned } from "../../rules/expedition/lights";
import type { Transaction } from "../../writer/transaction";

/** What may differ between two things of one stack. */
const STATE = ["quantity", "equipped", "litAt", "burned"];

function likeness(item: Item.Implementation): string {
  const { name, type, img, system, effects } = item.toObject();
  const fields = Object.entries(system).filter(([field]) => !STATE.includes(field));
  return JSON.stringify([name, type, img, fields, effects.map((effect) => effect.name)]);
}

function flameOf(item: Item.Implementation) {
  return isItem(item, "gear") && isPartlyBurned(item.system)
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

/** Gives an actor the item that `data` describes, on a stack of its like if there is one. Gives that item or stack. */
export function receive(
  tx: Transaction,
  actor: Actor.Implementation,
  data: Item.CreateData,
): Item.Implementation {
  const arriving = new Item.implementation(data);
  const stack = tx
    .current(actor)
    .items.contents.filter(isCarried)
    .find((each) => stacksOn(each, arriving));
  if (!stack || !isCarried(arriving)) return tx.addItem(actor, { ...data, sort: 0 });
  tx.update(stack, {
    system: { quantity: stack.system.quantity + arriving.system.quantity, ...flameOf(arriving) },
  });
  return stack;
}

/** Takes some from a stack. The last takes the stack with it. */
export function take(tx: Transaction, item: CarriedItem, count: number): void {
  const quantity = item.system.quantity - count;
  if (quantity > 0) tx.update(item, { system: { quantity } });
  else tx.delete(item);
}

/** `count` of an item, as they reach someone's hands. The torch that is begun goes only with the last. */
export function parcelOf(item: CarriedItem, count: number, isLast = false): Item.CreateData {
  const data = item.toObject();
  const fresh = item.type === "gear" && !isLast ? { litAt: null, burned: 0 } : {};
  return { ...data, system: { ...data.system, ...fresh, quantity: count, equipped: false } };
}
