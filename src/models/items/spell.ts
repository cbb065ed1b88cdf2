import { flag } from "../fields";
import { itemFields, spellFields } from "./fields";
import { migrateTargets } from "./migration";

function spellSchema() {
  return { ...itemFields(), ...spellFields(), lost: flag() };
}

export type SpellSchema = ReturnType<typeof spellSchema>;

export class SpellModel extends foundry.abstract.TypeDataModel<SpellSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["GRIZZLED.Item.spell"];

  static override defineSchema(): SpellSchema {
    return spellSchema();
  }

  static override migrateData(source: Parameters<typeof migrateTargets>[0]) {
    migrateTargets(source);
    return source;
  }
}
