import * as v from "valibot";

/** The parts of a request's schema. Anyone may have written a request, so the writer checks it against these. */
export { nullable, object, optional, picklist as oneOf } from "valibot";

export const text = v.string();
export const flag = v.boolean();
export const number = v.pipe(v.number(), v.finite());
export const integer = v.pipe(v.number(), v.safeInteger());

/** Data that a data model checks before it is used. */
export const record = v.record(v.string(), v.unknown());

export function listOf<Entry extends v.GenericSchema>(entry: Entry, most = 1000) {
  return v.pipe(v.array(entry), v.maxLength(most));
}

/** An item's create data. Foundry validates the rest when the item is made. */
export const ITEM_DATA = v.custom<Item.CreateData>((data) =>
  v.is(v.object({ name: text, type: text }), data),
);
