import type { Effect } from "../../rules/effects/effects";
import { hidesSpell, propertiesOf, type Knowledge, type Property } from "../../rules/magic/magic-items";
import { isCarried, isItem, type CarriedItem } from "../kinds";

/** Whether players know it only by its look. A scroll that says what it is keeps no secret, nor does a claw. */
export function isVeiled(item: Item.Implementation): boolean {
  if (!isCarried(item) || !item.system.magical || item.system.magic.identified) return false;
  if (isItem(item, "scroll"))
    return !!item.system.magic.look.name || hidesSpell(item._source.name, item.system);
  return !(isItem(item, "weapon") && item.system.natural);
}

export function isKnown(item: CarriedItem, what: Knowledge): boolean {
  return item.system.magical && (!isVeiled(item) || item.system.magic.known.includes(what));
}

export function magicPropertiesOf(item: Item.Implementation | undefined): Property[] {
  return isCarried(item) && item.system.magical
    ? propertiesOf({ type: item.type, system: item.system._source })
    : [];
}

export function hasProperty(item: Item.Implementation | undefined, property: Property): boolean {
  return magicPropertiesOf(item).includes(property);
}

/** A copy with nothing hidden, to read from. */
export function unveiled(item: Item.Implementation): Item.Implementation {
  if (!isVeiled(item)) return item;
  const data = item.toObject();
  foundry.utils.setProperty(data, "system.magic.identified", true);
  return new Item.implementation(data);
}

function hush(working: { text: string; effects: Effect[] }): void {
  working.text = "";
  for (const effect of working.effects) effect.label = "";
}

/**
 * Puts the look in place of the prepared name, picture, price and words, on every client. Whatever shows or posts
 * an item then gives nothing away. Its numbers stay, so it works all the same, and `toObject()` has the truth.
 */
export function veil(item: Item.Implementation): void {
  if (!isCarried(item) || !isVeiled(item)) return;
  const { system } = item;
  const { look, power, toll, curse } = system.magic;
  Object.assign(item, { name: look.name || item._source.name, img: look.img || item._source.img });
  system.description = look.text && `<p>${foundry.utils.escapeHTML(look.text)}</p>`;
  system.price = look.price;
  hush({ text: "", effects: [...toll, ...curse, ...(isItem(item, "weapon") ? item.system.effects : [])] });
  if (!isKnown(item, "power")) hush(power);
  if (!isItem(item, "scroll")) return;
  Object.assign(system, { range: "", duration: "" });
  Object.values(item.system.tiers).forEach(hush);
}
