import { count, flag, listOf, record, text } from "../fields";
import { pence } from "../items/fields";

function hoardSchema() {
  return {
    name: text(),
    /** Off for a reward, or anything else that was not won from a wild place. */
    givesXp: flag(true),
    coin: pence(),
    /** `source` is the UUID of the item itself, if it is still on a body. */
    things: listOf({ id: text(), item: record<Record<string, unknown>>(), count: count(1), source: text() }),
    /** How much is still there, by the id of each thing, and in pence under `coin`. Undo puts each back alone. */
    left: record<Record<string, number>>(),
    /** The slain that it came from, with the coin that was taken out of each one's own purse. */
    bodies: listOf({ uuid: text(), coin: pence() }),
  };
}

export type HoardSchema = ReturnType<typeof hoardSchema>;
export type HoardThing = HoardModel["things"][number];

/** The key of a hoard's coin, among the ids of its things. */
export const COIN = "coin";

/** Treasure that is there to be taken. It counts only in a message that a GM wrote. */
export class HoardModel extends foundry.abstract.TypeDataModel<HoardSchema, ChatMessage.Implementation> {
  static override defineSchema(): HoardSchema {
    return hoardSchema();
  }

  leftOf(id: string): number {
    return this.left[id] ?? 0;
  }

  get isUntouched(): boolean {
    return this.leftOf(COIN) === this.coin && this.things.every(({ id, count }) => this.leftOf(id) === count);
  }
}
