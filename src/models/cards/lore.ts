import { PROPERTIES } from "../../rules/magic/magic-items";
import { ArrayField, choice, count, flag, listOf, record, text } from "../fields";

function loreSchema() {
  return {
    by: choice(["identify", "detect", "told"], "told"),
    /** The pence that the materials cost. */
    paid: count(),
    finds: listOf({
      /** Its data once this was learned, so that the card outlives it. */
      item: record<Record<string, unknown>>(),
      /** The name that it went by. */
      was: text(),
      holder: text(),
      learned: new ArrayField(choice(PROPERTIES, "power")),
      omen: flag(),
    }),
  };
}

export type LoreSchema = ReturnType<typeof loreSchema>;

/** What Identify, Detect Magic or the GM has told of magic items. */
export class LoreModel extends foundry.abstract.TypeDataModel<LoreSchema, ChatMessage.Implementation> {
  static override defineSchema(): LoreSchema {
    return loreSchema();
  }
}
