import { latestTimeIn, shiftTimes } from "../rules/common/stored-times";

/** Each world has its own clock, so the times on an actor or item move with it. What was left then is left now. */

interface Exported {
  system?: unknown;
  items?: { system?: unknown }[];
}

const STAMP = "flags.grizzled.exportedAt";

/** Notes the world time on data that leaves for a file or a compendium. What is in a compendium has its time already. */
export function stampExport(data: object, isInPack: boolean): void {
  if (!isInPack && hasTimes(data)) foundry.utils.setProperty(data, STAMP, game.time.worldTime);
}

function systemsOf({ system, items = [] }: Exported): unknown[] {
  return [system, ...items.map((item) => item.system)];
}

function hasTimes(data: Exported): boolean {
  return latestTimeIn(systemsOf(data)) > -Infinity;
}

function isStamped(data: object): boolean {
  return typeof foundry.utils.getProperty(data, STAMP) === "number";
}

/**
 * Sets the data's times by this world's clock, in place, and says whether it changed. Data with no stamp
 * is moved only if it tells of things that have not yet happened here.
 */
export function adoptTimes(data: Exported): boolean {
  const now = game.time.worldTime;
  const hasStamp = isStamped(data);
  const then = hasStamp
    ? Number(foundry.utils.getProperty(data, STAMP))
    : Math.max(now, latestTimeIn(systemsOf(data)));
  dropStamp(data);
  if (then !== now) shiftTimes(systemsOf(data), now - then);
  return hasStamp || then !== now;
}

/** The same for the text of an exported file. */
export function withAdoptedTimes(json: string): string {
  const data: Exported = JSON.parse(json);
  return adoptTimes(data) ? JSON.stringify(data) : json;
}

/** For an item that play has made here from an imported one, and given times of its own. */
export function dropStamp(data: object): boolean {
  return isStamped(data) && foundry.utils.setProperty(data, STAMP, null);
}
