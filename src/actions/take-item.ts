import { refuse } from "../foundry/refusal";
import { isAffliction, isCarried, isCharacter, isItem, itemsOf } from "../models/kinds";
import type { CarriedItem, Creature } from "../models/kinds";
import { inflict } from "./conditions";
import { handOver } from "./gear";
import { admitSpell } from "./spells";
import { inQueue } from "./writer/queue";
import { requireOwner } from "./writer/requests";

async function copy(actor: Creature, item: Item.Implementation, system: object = {}) {
  const { name, type, img, effects, flags, system: own } = item.toObject();
  const sort = Math.max(0, ...actor.items.map((each) => each.sort)) + CONST.SORT_INTEGER_DENSITY;
  const data = { name, type, img, effects, flags, sort, system: { ...own, ...system } };
  return Item.implementation.create(data, { parent: actor });
}

/** What two items must share to be one stack. Null for what keeps a state of its own, as a gun or a suit does. */
function stackOf(item: CarriedItem): string | null {
  if (isItem(item, "armor") || (isItem(item, "weapon") && item.system.kind !== "thrown")) return null;
  const passing = { quantity: 0, equipped: false, litAt: null, burned: 0 };
  return JSON.stringify([item.type, item.name, { ...item.system.toObject(), ...passing }]);
}

async function stow(actor: Creature, item: CarriedItem) {
  const stack = stackOf(item);
  const twin = stack && actor.items.contents.filter(isCarried).find((each) => stackOf(each) === stack);
  if (!twin) return copy(actor, item);
  await twin.update({ system: { quantity: twin.system.quantity + item.system.quantity } });
  return twin;
}

async function receive(actor: Creature, item: Item.Implementation) {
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
  else return (await inQueue([`${actor.uuid}.drops`], () => receive(actor, item))) ?? null;
  return null;
}
