import { indexOf, keyOf } from "../../foundry/packs";
import { isItem } from "../../models/kinds";

/** The names of the pack entries that an item may point to, by key and in order of name. */
export type Catalogue = ReadonlyMap<string, string>;

export async function catalogueFor(item: Item.Implementation): Promise<Catalogue> {
  const needsGoods = isItem(item, "profession") || (isItem(item, "gear") && item.system.light.radius > 0);
  const pack = needsGoods ? "equipment" : isItem(item, "service") ? "spells" : null;
  const entries = (pack ? await indexOf(pack) : []).map(
    (entry) => [keyOf(entry), String(foundry.utils.getProperty(entry, "name"))] as const,
  );
  return new Map(entries.filter(([key]) => key).sort(([, a], [, b]) => a.localeCompare(b)));
}
