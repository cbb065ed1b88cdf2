export const READINESS = ["ambushed", "wary", "aware"] as const;
export type Readiness = (typeof READINESS)[number];

/** Only the wary need the d6. */
export function isSurprised(readiness: Readiness, d6: number): boolean {
  return readiness === "ambushed" || (readiness === "wary" && d6 <= 2);
}

export interface Place {
  id: string;
  name?: string;
  initiative: number | null;
  /** Empty for a character. */
  group: string;
}

function byCodePoints(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Highest first, and characters before monsters. Nothing here depends on a client's locale. */
export function compareInitiative(a: Place, b: Place): number {
  const [first, second] = [a.initiative ?? -Infinity, b.initiative ?? -Infinity];
  if (first !== second) return second > first ? 1 : -1;
  const [one, other] = [a.name ?? "", b.name ?? ""];
  // The shorter name first, so that Bandit 9 comes before Bandit 10.
  const byName = one.length - other.length || byCodePoints(one, other);
  return byCodePoints(a.group, b.group) || byName || byCodePoints(a.id, b.id);
}
