import { ArrayField, count, listOf, optionalNumber, text } from "../fields";

function spoilsSchema() {
  return {
    /** The id of the combat, by which the characters remember that they have had its XP. */
    combat: text(),
    /** One entry for each token. */
    foes: listOf({ name: text(), xp: count() }),
    /** The UUIDs of the characters who fought. */
    fighters: new ArrayField(text()),
    given: optionalNumber(),
  };
}

export type SpoilsSchema = ReturnType<typeof spoilsSchema>;

/** Offers the GM the XP of a finished combat. */
export class SpoilsModel extends foundry.abstract.TypeDataModel<SpoilsSchema, ChatMessage.Implementation> {
  static override defineSchema(): SpoilsSchema {
    return spoilsSchema();
  }
}

type Empty = Record<never, never>;

/** Tells the GM of a new world how to begin. */
export class GreetingModel extends foundry.abstract.TypeDataModel<Empty, ChatMessage.Implementation> {
  static override defineSchema(): Empty {
    return {};
  }
}
