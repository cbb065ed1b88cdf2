import { afflictionFields } from "./fields";

export type AfflictionSchema = ReturnType<typeof afflictionFields>;

/** A corruption or a rebuke. */
export class AfflictionModel extends foundry.abstract.TypeDataModel<AfflictionSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["GRIZZLED.Item.affliction"];

  static override defineSchema(): AfflictionSchema {
    return afflictionFields();
  }
}
