import { WALKS } from "../../rules/common/vocabulary";
import { modifiersField } from "../fields/effects";
import { choice, listOf, text, whole } from "../fields";
import { itemFields } from "./fields";

function professionSchema() {
  return {
    ...itemFields(),
    walk: choice(WALKS, "warrior"),
    modifiers: modifiersField(),
    knacks: listOf({ name: text(), chance: whole(2, 0, 6) }),
    trappings: listOf({ key: text(), quantity: whole(1, 1) }),
  };
}

export type ProfessionSchema = ReturnType<typeof professionSchema>;

export class ProfessionModel extends foundry.abstract.TypeDataModel<ProfessionSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["GRIZZLED.Item.profession"];

  static override defineSchema(): ProfessionSchema {
    return professionSchema();
  }
}
