export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** `base` with `changes` laid over it. Objects merge; lists and all else are replaced. */
export function mergeDeep(base, changes) {
  if (!isRecord(base) || !isRecord(changes)) return changes;
  const merged = Object.entries(changes).map(([name, value]) => [name, mergeDeep(base[name], value)]);
  return { ...base, ...Object.fromEntries(merged) };
}
