export type TypedHp = { by: number } | { to: number };

/**
 * What someone typed in an HP field. A plain number, or one after "=", is the new HP. A leading sign is a
 * change by that much, as on a token's bar. Null if it is neither.
 */
export function readTypedHp(typed: string): TypedHp | null {
  const tidy = typed
    .normalize("NFKC")
    .trim()
    .replace(/[−–—]/g, "-")
    .replace(/\s|hp$/gi, "");
  const [, equals, sign, digits] = /^(=?)([+-]?)(\d{1,6})$/.exec(tidy) ?? [];
  if (!digits) return null;
  const value = sign === "-" ? 0 - Number(digits) : Number(digits);
  return sign && !equals ? { by: value } : { to: value };
}
