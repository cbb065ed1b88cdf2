import type { Place } from "./initiative";

/** For each place in the tracker, the place at which its turn starts. Neighbours of one group and number share a turn. */
export function turnStarts(places: readonly Pick<Place, "group" | "initiative">[]): number[] {
  let start = 0;
  return places.map(({ group, initiative }, index) => {
    const before = places[index - 1];
    if (!group || before?.group !== group || before.initiative !== initiative) start = index;
    return start;
  });
}

/** Which foe each attacker takes, from a table of distances: the nearest, and of equals the least beset. */
export function nearestOf(distances: readonly (readonly number[])[]): (number | undefined)[] {
  const taken: number[] = [];
  return distances.map((row) => {
    const least = Math.min(...row);
    const [foe] = [...row.keys()]
      .filter((each) => row[each] === least && least < Infinity)
      .sort((a, b) => (taken[a] ?? 0) - (taken[b] ?? 0));
    if (foe !== undefined) taken[foe] = (taken[foe] ?? 0) + 1;
    return foe;
  });
}

/** Shares the foes out as evenly as can be, the nearest pairs first. */
export function sharedOut(distances: readonly (readonly number[])[]): (number | undefined)[] {
  const pairs = distances
    .flatMap((row, attacker) => row.map((distance, foe) => ({ attacker, foe, distance })))
    .sort((a, b) => (a.distance === b.distance ? 0 : a.distance - b.distance));
  const share = distances.length / (distances[0]?.length || 1);
  const chosen: (number | undefined)[] = distances.map(() => undefined);
  const taken: number[] = [];
  for (const most of [Math.floor(share), Math.ceil(share)]) {
    for (const { attacker, foe } of pairs) {
      if (chosen[attacker] !== undefined || (taken[foe] ?? 0) >= most) continue;
      chosen[attacker] = foe;
      taken[foe] = (taken[foe] ?? 0) + 1;
    }
  }
  return chosen;
}

/** Claws and teeth all strike in one action, as does a weapon with several blows. Any other strikes alone. */
export function routineOf<Arm extends { system: { natural: boolean; count: number } }>(
  arms: readonly Arm[],
): Arm[] {
  const together = arms.filter(({ system }) => system.natural || system.count > 1);
  const chosen = arms[0] && together.includes(arms[0]) ? together : arms.slice(0, 1);
  return chosen.flatMap((arm) => Array.from({ length: arm.system.count }, () => arm));
}

export interface Member {
  id: string;
  isDown: boolean;
  hitDice: number;
}

/** What calls for a morale roll now: "half", and the id of each fallen leader. Its one mightiest member leads a group. */
export function moraleCauses(members: readonly Member[], fallenLeaders: readonly string[]): string[] {
  const down = members.filter(({ isDown }) => isDown);
  if (down.length === members.length) return [];
  const leader = down.find((one) => members.every((other) => other === one || other.hitDice < one.hitDice));
  const half = down.length * 2 >= members.length ? ["half"] : [];
  return [...new Set([...half, ...(leader ? [leader.id] : []), ...fallenLeaders])];
}
