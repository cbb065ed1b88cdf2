import { choice, flag, text, whole } from "../fields";
import { itemFields, pence } from "./fields";

function serviceSchema() {
  return {
    ...itemFields(),
    provider: choice(["priest", "magician"], "priest"),
    level: whole(1, 0, 9),
    spell: text(),
    price: pence(),
    pricePerLevel: pence(),
    delivers: choice(["casting", "potion"], "casting"),
    needsLaboratory: flag(),
    travel: flag(),
  };
}

export type ServiceSchema = ReturnType<typeof serviceSchema>;

export class ServiceModel extends foundry.abstract.TypeDataModel<ServiceSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["GRIZZLED.Item.service"];

  static override defineSchema(): ServiceSchema {
    return serviceSchema();
  }
}
