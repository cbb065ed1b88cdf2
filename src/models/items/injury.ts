import { AIDS, HEALING, PARTS, REGIONS, SIDES } from "../../rules/common/vocabulary";
import { modifiersField } from "../fields/effects";
import { choice, count, flag, optionalChoice, optionalNumber, SchemaField, whole } from "../fields";
import { afflictionFields } from "./fields";

function injurySchema() {
  return {
    ...afflictionFields(),
    region: choice(REGIONS, "body"),
    side: optionalChoice(SIDES),
    severity: whole(0, 0, 16),
    fatal: flag(),
    healing: choice(HEALING, "lasting"),
    part: optionalChoice(PARTS),
    easedBy: optionalChoice(AIDS),
    eased: modifiersField(),
    recovered: flag(),
    regrowth: new SchemaField({ since: optionalNumber(), weeks: count(), percent: whole(0, 0, 100) }),
  };
}

export type InjurySchema = ReturnType<typeof injurySchema>;

export class InjuryModel extends foundry.abstract.TypeDataModel<InjurySchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["GRIZZLED.Item.affliction", "GRIZZLED.Item.injury"];

  static override defineSchema(): InjurySchema {
    return injurySchema();
  }
}
