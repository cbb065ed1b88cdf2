import { record, text } from "../fields";

function heirSchema() {
  return {
    /** The UUID of the dead character. */
    dead: text(),
    /** The id of a henchman, or the one that the new character will have. */
    heir: text(),
    /** The new character's data. It is empty for a henchman. */
    character: record<Record<string, unknown>>(),
  };
}

export type HeirSchema = ReturnType<typeof heirSchema>;

/** A player asks the GM to let someone take a dead character's place. */
export class HeirModel extends foundry.abstract.TypeDataModel<HeirSchema, ChatMessage.Implementation> {
  static override defineSchema(): HeirSchema {
    return heirSchema();
  }
}
