import { count, flag, listOf, optionalChoice, text, time } from "../fields";
import { reversalFields } from "./reversal";

function encounterSchema() {
  return {
    title: text(),
    subtitle: text(),
    img: text(),
    /** The words of the table's row. */
    story: text(),
    /** The UUID of the party that meets them, if there is one. */
    party: text(),
    /** None for a sign or an oddity. `source` is an actor's UUID, in the world or in a compendium. */
    foes: listOf({ source: text(), name: text(), number: count(), formula: text() }),
    feet: count(),
    lighting: optionalChoice(["edge", "dark"] as const),
    /** The total of the reaction roll. */
    reaction: count(),
    /** What putting them on the scene did. */
    ...reversalFields(),
  };
}

export type EncounterSchema = ReturnType<typeof encounterSchema>;
export type EncounterData = Omit<
  foundry.data.fields.SchemaField.InitializedData<EncounterSchema>,
  "reversal"
>;

/** Tells the GM what the party meets. */
export class EncounterModel extends foundry.abstract.TypeDataModel<
  EncounterSchema,
  ChatMessage.Implementation
> {
  static override defineSchema(): EncounterSchema {
    return encounterSchema();
  }
}

function journeySchema() {
  return {
    party: text(),
    title: text(),
    subtitle: text(),
    outcome: text(),
    /** `weather`, `miles` and `meals` are empty for the part of a day that another card tells of. */
    days: listOf({
      day: count(),
      weather: text(),
      miles: text(),
      meals: text(),
      notes: listOf({ text: text(), secret: flag() }),
    }),
    passages: listOf({ heading: text(), text: text(), secret: flag() }),
    /** The world time at its end. The journey goes on only from the card that matches the party's. */
    time: time(),
    ...reversalFields(),
  };
}

export type JourneySchema = ReturnType<typeof journeySchema>;
export type JourneyDay = foundry.data.fields.SchemaField.InitializedData<JourneySchema>["days"][number];

/** Some days on the road. */
export class JourneyModel extends foundry.abstract.TypeDataModel<JourneySchema, ChatMessage.Implementation> {
  static override defineSchema(): JourneySchema {
    return journeySchema();
  }
}
