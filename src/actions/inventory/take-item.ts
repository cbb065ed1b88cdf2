import { refuse } from "../../foundry/refusal";
import { isAffliction, isCarried, isCharacter, isItem, itemsOf } from "../../models/kinds";
import type { CarriedItem, Creature } from "../../models/kinds";
import { inflict } from "../health/conditions";
import { handOver } from "./gear";
import { itemFrom, parcelOf, receive } from "./stacks";
import { admitSpell } from "../magic/spells";
import { inQueue } from "../../writer/queue";
import { requireOwner } from "../../writer/requests";

async function copy(actor: Creature, item: Item.Implementation, system: object = {}) {
  const { name, type, img, effects, flags, system: own } = item.toObject();
  const sort = Math.max(0, ...actor.items.map((each) => each.sort)) + CONST.SORT_INTEGER_DENSITY;
  const data = { name, type, img, effects, flags, sort, system: { ...own, ...system } };
  return Item.implementation.create(data, { parent: actor });
}

async function stow(actor: Creature, item: CarriedItem) {
  const deal = foundry.utils.randomID();
  await receive(actor, parcelOf(item, item.system.quantity), deal);
  return itemFrom(actor, deal);
}

async function admit(actor: Creature, item: Item.Implementation) {
  if (isCarried(item)) return stow(actor, item);
  if (isItem(item, "spell"))
    return (await admitSpell(actor, item)) ? copy(actor, item, { lost: false }) : null;
  if (isItem(item, "service")) refuse("drop.service", { what: item.name });
  if (!isItem(item, "profession") || !isCharacter(actor)) refuse("drop.unfit", { what: item.name });
  const former = itemsOf(actor, "profession").map(({ id }) => id ?? "");
  const taken = await copy(actor, item);
  if (taken && former.length) await actor.deleteEmbeddedDocuments("Item", former);
  return taken;
}

/** What becomes of an item that is dropped on a sheet from anywhere else. */
export async function takeItem(
  actor: Creature,
  item: Item.Implementation,
): Promise<Item.Implementation | null> {
  requireOwner(actor);
  if (isAffliction(item)) await inflict(actor, item);
  else if (isCarried(item) && item.actor && !item.pack) await handOver(item, actor);
  // A queue of its own, since a question to the GM must not hold up blows and cures.
  else return (await inQueue([`${actor.uuid}.drops`], () => admit(actor, item))) ?? null;
  return null;
}
