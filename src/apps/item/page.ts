import type { Catalogue } from "./catalogue";
import { capitalised } from "./sentences";
import { labelOf } from "./view";
import { viewOf } from "./views";

export function subtitleOf(shown: Item.Implementation): string {
  const { view, item } = viewOf(shown);
  const type = game.i18n.localize(`TYPES.Item.${item.type}`);
  return (view.subtitle?.(item, type) ?? [type]).filter(Boolean).join(" · ");
}

/** An item as it is read. */
export function pageOf(shown: Item.Implementation, catalogue: Catalogue) {
  const { view, item } = viewOf(shown);
  const facts = view.facts(item, catalogue).filter(({ value }) => value);
  const traits = view.traits?.filter((name) => foundry.utils.getProperty(item.system, name));
  return {
    facts: facts.map(({ label, value }) => ({ label, value: capitalised(String(value)) })),
    traits: traits?.map((name) => labelOf(item, name)),
    passages: view.passages?.(item, catalogue).filter(({ text, points }) => text || points?.length),
  };
}
