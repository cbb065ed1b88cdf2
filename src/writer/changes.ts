export type Source = Record<string, unknown>;

/** One field's change. A value that is absent means that the key does not exist. */
export interface FieldChange {
  path: string;
  before?: unknown;
  after?: unknown;
}

function isObject(value: unknown): value is Source {
  return foundry.utils.getType(value) === "Object";
}

export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, index) => isSame(each, b[index]));
  return isObject(a) && isObject(b) ? !changesBetween(a, b).length : a === b;
}

/** An array counts as one value, since Foundry replaces it whole. */
export function changesBetween(before: Source, after: Source, prefix = ""): FieldChange[] {
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const [was, now, path] = [before[key], after[key], prefix + key];
    if (isObject(was) && isObject(now)) return changesBetween(was, now, `${path}.`);
    return isSame(was, now) ? [] : { path, before: was, after: now };
  });
}

/** A copy as it would come back from the server, with no dotted keys. */
export function plain(data: object): Source {
  return { ...foundry.utils.expandObject(JSON.parse(JSON.stringify(data))) };
}

/** Merges in place, as an update would. */
export function merged(source: Source, changes: object): Source {
  foundry.utils.mergeObject(source, plain(changes));
  return source;
}
