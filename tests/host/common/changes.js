import { deprecated, isV14 } from "./strict.js";
import { deepClone, isEmpty, isPlain, objectsEqual } from "./utils.js";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }
  static create(value) {
    return new ForcedReplacement(value);
  }
}

/** Within the stand-in, both versions' operators are written as the keys "-=key" and "==key". */
export function readOperators(changes) {
  if (!isPlain(changes)) return changes;
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      if (isV14() && /^[-=]=/.test(key)) deprecated(`The key "${key}"`, "foundry.data.operators");
      if (value instanceof ForcedDeletion) return [`-=${key}`, null];
      if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
      return [key, readOperators(value)];
    }),
  );
}

/** Changes as the chosen version shows them to a system. */
export function showOperators(changes) {
  if (!isV14() || !isPlain(changes)) return changes;
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
      if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
      return [key, showOperators(value)];
    }),
  );
}

/** Merges changes into stored data. Arrays are replaced whole, except the `embedded` ones, which merge by id. */
export function applyChanges(source, changes, embedded = []) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    if (key.startsWith("-=")) delete source[key.slice(2)];
    else if (key.startsWith("==")) source[key.slice(2)] = deepClone(value);
    else if (embedded.includes(key)) {
      for (const entry of value) {
        const existing = entry._id && source[key].find(({ _id }) => _id === entry._id);
        if (existing) applyChanges(existing, entry);
        else source[key].push(deepClone(entry));
      }
    } else if (isPlain(value)) source[key] = applyChanges(isPlain(source[key]) ? source[key] : {}, value);
    else source[key] = deepClone(value);
  }
  return source;
}

/** The changes that turn one state into another. What `forced` names is included even if it is the same. */
export function changesBetween(before, after, forced = {}) {
  const changes = {};
  for (const key of Object.keys(before)) if (!(key in after)) changes[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    if (isPlain(value) && isPlain(before[key])) {
      const inner = changesBetween(before[key], value, isPlain(forced[key]) ? forced[key] : {});
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (key in forced || !objectsEqual(before[key], value)) changes[key] = value;
  }
  return changes;
}
