import { isSame, plain, type FieldChange, type Source } from "./changes";

/** The world settings that an operation may change. They hold what players must not be able to write. */
export type PlannedSetting = "finds";

/** A copy, free to be changed. */
export function storedSetting(key: PlannedSetting): Source {
  return plain(game.settings.get("grizzled", key));
}

export async function writeSetting(key: PlannedSetting, changes: readonly FieldChange[]): Promise<void> {
  const value = storedSetting(key);
  for (const { path, after } of changes) foundry.utils.setProperty(value, path, after);
  const wanted = plain(value);
  if (!isSame(wanted, storedSetting(key))) await game.settings.set("grizzled", key, wanted);
}
