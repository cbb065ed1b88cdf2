import { ITEM_PACKS, packNamed } from "../../foundry/packs";
import { loadTable } from "../../foundry/tables";
import { MODELS } from "../../models";
import type { Creature } from "../../models/kinds";
import { TABLE_KEYS } from "../../rules/common/tables";
import { fail, requireTranslated, same } from "./expect";
import { leftovers } from "./flag";
import type { TestActors } from "./test-actors";

export const PACKS = [...ITEM_PACKS, "monsters", "tables", "rules"] as const;
export const ITEM_TYPES = Object.keys(MODELS.Item) as (keyof typeof MODELS.Item)[];

/** A document that Foundry finds invalid is in the index, and is left out of what loads. */
export async function loadPack(name: (typeof PACKS)[number]): Promise<void> {
  const pack = packNamed(name);
  const listed = pack.index.size;
  same("index.size > 0", listed > 0, true);
  same("getDocuments().length", (await pack.getDocuments()).length, listed);
}

export async function readTables(): Promise<void> {
  for (const key of TABLE_KEYS) same(`${key}: rows.length > 0`, (await loadTable(key)).rows.length > 0, true);
}

/** Draws a sheet, clicks through its tabs and closes it. */
async function leafThrough({ sheet }: Creature | Item.Implementation): Promise<void> {
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) fail("missing", { what: "sheet" });
  try {
    await sheet.render({ force: true });
    same("sheet.rendered", sheet.rendered, true);
    requireTranslated(sheet.element);
    const links = () => [...sheet.element.querySelectorAll<HTMLElement>('[data-action="tab"]')];
    for (const tab of links().map(({ dataset }) => dataset.tab)) {
      links()
        .find(({ dataset }) => dataset.tab === tab)
        ?.click();
      const panel = `.tab.active[data-tab="${tab}"]`;
      if (!sheet.element.querySelector(panel)?.checkVisibility()) fail("missing", { what: panel });
    }
  } finally {
    await sheet.close({ animate: false });
  }
}

/** One from the packs where they have one, since it fills more of a sheet than a blank does. */
async function sampleOf(type: (typeof ITEM_TYPES)[number]): Promise<Item.CreateData> {
  for (const pack of ITEM_PACKS.map(packNamed)) {
    const entry = pack.index.find((each) => foundry.utils.getProperty(each, "type") === type);
    const item: unknown = entry && (await pack.getDocument(entry._id));
    if (item instanceof Item.implementation) return game.items.fromCompendium(item, { clearFolder: true });
  }
  return { type, name: game.i18n.localize(`TYPES.Item.${type}`) };
}

export async function openActorSheet(actor: Creature): Promise<void> {
  await actor.createEmbeddedDocuments("Item", await Promise.all(ITEM_TYPES.map(sampleOf)));
  await leafThrough(actor);
}

export async function openItemSheet(
  { fighter }: TestActors,
  type: (typeof ITEM_TYPES)[number],
): Promise<void> {
  const [item] = (await fighter.createEmbeddedDocuments("Item", [await sampleOf(type)])) ?? [];
  await leafThrough(item ?? fail("notCreated", { what: type }));
}

export async function drawCards(): Promise<void> {
  const { messages } = leftovers((runner) => runner === game.user.id);
  same("messages.length > 0", messages.length > 0, true);
  for (const message of messages) {
    const selector = `.message-content .gz-card-${message.type}`;
    const card = (await message.renderHTML()).querySelector<HTMLElement>(selector);
    requireTranslated(card ?? fail("missing", { what: selector }));
  }
}
