import { fallOf, findHazard, sketchedHazard, type NamedHazard } from "../actions/hazards/find";
import { springHazard, type SpringOptions } from "../actions/hazards/spring";
import type { Sketch } from "../rules/hazards/hazard";
import { requireGM } from "../writer/permissions";

type Given = Item.OfType<"hazard"> | string | (Sketch & { name?: string; feet?: number });

async function hazardFrom(given: Given): Promise<NamedHazard> {
  if (given instanceof Item) return given;
  if (typeof given === "string") return findHazard(given);
  if (given.feet === undefined) return sketchedHazard(given);
  const fall = fallOf(String(given.feet));
  return { ...fall, name: given.name || fall.name };
}

/** Springs a hazard item, one that is named, or one made from a few facts. It asks nothing. */
export async function springGiven(given: Given, options: SpringOptions = {}) {
  requireGM();
  return springHazard(await hazardFrom(given), options);
}
