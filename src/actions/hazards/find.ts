import { documentAt, indexOf, keyOf } from "../../foundry/packs";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { isItem } from "../../models/kinds";
import { excerpt } from "../../rules/common/input-error";
import { tidyTyped } from "../../rules/common/numbers";
import { fallDamage, sketched, type Hazard, type Sketch } from "../../rules/hazards/hazard";
import { readFeet } from "../../rules/hazards/link-words";

/** A hazard item, or as much of one as it takes to spring it. */
export interface NamedHazard {
  name: string;
  img?: string | null;
  system: Hazard;
}

export const HAZARD_ICON = "systems/grizzled/icons/wolf-trap.svg";

const comparable = (name: string) => tidyTyped(name).toLowerCase().replace(/[’']/g, "").replace(/\W+/gu, "-");

/** By its UUID, name or key. The world's own comes before the compendium's, so a GM can rewrite one. */
export async function findHazard(reference: string): Promise<Item.OfType<"hazard">> {
  const name = tidyTyped(reference).toLowerCase();
  const key = comparable(reference);
  const own = game.items.contents.filter((item) => isItem(item, "hazard"));
  const listed = (await indexOf("hazards")).find(
    (entry) => keyOf(entry) === key || comparable(String(foundry.utils.getProperty(entry, "name"))) === key,
  );
  const found =
    (await documentAt(reference.trim())) ??
    own.find((item) => tidyTyped(item.name).toLowerCase() === name) ??
    own.find((item) => !!key && keyOf(item) === key) ??
    (listed && (await documentAt(listed.uuid)));
  return found instanceof Item.implementation && isItem(found, "hazard")
    ? found
    : refuse("noHazard", { name: excerpt(reference) });
}

export function sketchedHazard({ name, ...sketch }: Sketch & { name?: string }): NamedHazard {
  return { name: name?.trim() || t("Hazard.unnamed"), system: sketched(sketch) };
}

export function fallOf(typed: string): NamedHazard {
  const feet = readFeet(typed) ?? 0;
  const damage = fallDamage(feet) ?? refuse("badFall", { typed: excerpt(typed) });
  const img = "systems/grizzled/icons/falling.svg";
  return { name: t("Hazard.fall", { feet }), img, system: sketched({ damage }) };
}

/** Puts one that was made on the spot among the world's items. */
export async function keepHazard({ name, img, system }: NamedHazard): Promise<void> {
  await Item.implementation.create({ type: "hazard", name, img: img ?? HAZARD_ICON, system });
}
