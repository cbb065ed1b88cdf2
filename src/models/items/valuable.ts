import { flag } from "../fields";
import { carriedFields } from "./fields";

function valuableSchema() {
  return {
    ...carriedFields("none"),
    /** A party has found or bought it already, so finding it again earns no XP. */
    counted: flag(),
  };
}

export type ValuableSchema = ReturnType<typeof valuableSchema>;

/** A thing that is kept for its worth, which is its `price`. */
export class ValuableModel extends foundry.abstract.TypeDataModel<ValuableSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["GRIZZLED.Item.carried", "GRIZZLED.Item.valuable"];

  static override defineSchema(): ValuableSchema {
    return valuableSchema();
  }
}
