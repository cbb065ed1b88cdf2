import { Document } from "./documents/document.js";
import { fromUuid } from "./uuid.js";

async function unpack(value) {
  if (value?.$uuid) return fromUuid(value.$uuid);
  if (Array.isArray(value)) return Promise.all(value.map(unpack));
  if (value?.constructor !== Object) return value;
  const entries = Object.entries(value).map(async ([key, one]) => [key, await unpack(one)]);
  return Object.fromEntries(await Promise.all(entries));
}

function pack(value, above = []) {
  if (value instanceof Document) return { $uuid: value.uuid, name: value.name };
  if (typeof value === "function" || above.includes(value) || value instanceof EventTarget)
    return pack(undefined);
  if ([undefined, NaN, Infinity, -Infinity].includes(value)) return { $notJson: String(value) };
  if (!value || typeof value !== "object") return value;
  const inner = (one) => pack(one, [...above, value]);
  if (value[Symbol.iterator]) return Array.from(value, inner);
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, inner(one)]));
}

/** Runs a test's function here. Documents travel both ways as their UUIDs. */
export async function run(source, args) {
  return pack(await (0, eval)(`(${source})`)(...(await unpack(args))));
}
