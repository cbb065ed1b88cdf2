import type { MODELS } from "../../models";
import type { Bearer } from "../../rules/effects/editing";
import type { Catalogue, CataloguePack } from "./catalogue";

export type ItemType = keyof typeof MODELS.Item;

/** A figure at the head of the page. One with no value is left off. */
export interface Fact {
  label: string;
  value: string | number | false;
}

/** A paragraph or a list under a heading. An empty one is left off. */
export interface Passage {
  heading: string;
  text?: string;
  points?: string[];
}

type FieldName<Shown extends Item.Implementation> = keyof Shown["system"] & string;

/** How one type of item is read and edited. */
export interface ItemView<Type extends ItemType> {
  /** Its form, in `templates/item/types/`. */
  template: string;
  facts(item: Item.OfType<Type>, catalogue: Catalogue): Fact[];
  /** The parts of the line under its name. `type` is the type's own name. */
  subtitle?(item: Item.OfType<Type>, type: string): string[];
  /** The flags that the page mentions when they are set. */
  traits?: FieldName<Item.OfType<Type>>[];
  passages?(item: Item.OfType<Type>, catalogue: Catalogue): Passage[];
  /** The pack whose entries it points to. Its form has them as `entries`. */
  pack?(item: Item.OfType<Type>): CataloguePack | undefined;
  /** What its effects are part of, if it has any. */
  effects?(item: Item.OfType<Type>): EffectSetting;
  /** More for its form to draw from. */
  context?(item: Item.OfType<Type>): object;
  /** What else changes when its form changes one field. */
  alongWith?(item: Item.OfType<Type>, path: string, value: unknown): Record<string, unknown>;
}

export interface EffectSetting {
  bearer: Bearer;
  hasSave: boolean;
}

export function schemaOf({ system }: Item.Implementation): foundry.data.fields.SchemaField.Any {
  if (system instanceof foundry.abstract.TypeDataModel) return system.schema;
  throw new Error("This type of item has no data model.");
}

/** The label that Foundry gave the field from its model's `LOCALIZATION_PREFIXES`. */
export function labelOf<Shown extends Item.Implementation>(item: Shown, name: FieldName<Shown>): string {
  return schemaOf(item).get(name)?.label || `system.${name}`;
}

/** Facts that go by their fields' labels. */
export function fieldFacts<Shown extends Item.Implementation>(
  item: Shown,
  values: Partial<Record<FieldName<Shown>, Fact["value"]>>,
): Fact[] {
  const names = Object.keys(values) as FieldName<Shown>[];
  return names.map((name) => ({ label: labelOf(item, name), value: values[name] ?? false }));
}
