import { isSigned, readInteger, tidyTyped } from "../common/numbers";

export type TypedHp = { by: number } | { to: number };

/**
 * What someone typed in an HP field. A plain number, or one after "=", is the new HP. A leading sign is a
 * change by that much, as on a token's bar. Null if it is neither.
 */
export function readTypedHp(typed: string): TypedHp | null {
  const tidy = tidyTyped(typed).replace(/hp$/i, "");
  const value = readInteger(tidy.replace(/^=/, ""), -999_999, 999_999);
  if (value === null) return null;
  return isSigned(tidy) ? { by: value } : { to: value };
}
