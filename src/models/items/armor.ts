import { ARMOR_KINDS, ARMOR_WEIGHTS } from "../../rules/common/vocabulary";
import { choice, whole } from "../fields";
import { carriedFields } from "./fields";

function armorSchema() {
  return {
    ...carriedFields(),
    kind: choice(ARMOR_KINDS, "body"),
    ac: whole(14, 0, 99),
    weight: choice(ARMOR_WEIGHTS, "none"),
  };
}

export type ArmorSchema = ReturnType<typeof armorSchema>;

export class ArmorModel extends foundry.abstract.TypeDataModel<ArmorSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["GRIZZLED.Item.carried", "GRIZZLED.Item.armor"];

  static override defineSchema(): ArmorSchema {
    return armorSchema();
  }
}
