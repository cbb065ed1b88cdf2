import { rollEncounter } from "../../actions/expedition/encounter";
import { encounterTable, foeAt, knownMonsters } from "../../actions/expedition/encounter-tables";
import { requireDayCount } from "../../actions/expedition/travel";
import { requireTurnCount } from "../../actions/expedition/turn";
import { indexOf, keyOf } from "../../foundry/packs";
import { refuse } from "../../foundry/refusal";
import { spanText, t } from "../../foundry/text";
import { excerpt } from "../../rules/common/input-error";
import { tidyTyped } from "../../rules/common/numbers";
import { ENCOUNTER_TABLES } from "../../rules/common/tables";
import { foesNamedIn, readEncounterWords, readSpanWords } from "../../rules/expedition/encounter-text";
import { PACES, TERRAINS } from "../../rules/expedition/road";
import { encounterTableFor, MOST_TURNS, TURN_TASKS } from "../../rules/expedition/wandering";
import { tableShelves } from "../import/table-kinds";
import { exploreTurn, travel, TRAVEL_WEATHERS } from "../shared/expedition";
import type { Link } from "./kinds";

/** A key, a UUID or a name, as what `rollEncounter` takes. Undefined if nothing goes by it. */
export async function findSource(words: string): Promise<{ uuid: string; name: string } | undefined> {
  const wanted = tidyTyped(words).toLowerCase();
  const key = wanted.replaceAll(" ", "-");
  const terrain = TERRAINS.find((each) => each === key);
  const ours = terrain
    ? encounterTableFor(terrain)
    : ENCOUNTER_TABLES.find((each) => each === `encounters-${key}`);
  const byKey = async (pack: "monsters" | "tables") =>
    (await indexOf(pack)).find((entry) => keyOf(entry) === key);
  const tables = (await tableShelves()).flatMap(({ entries }) => entries);
  const { uuid = words } =
    foesNamedIn(words, await knownMonsters()).find(
      ({ creature }) => creature.name.length + 3 >= wanted.length,
    )?.creature ??
    tables.find(({ name }) => name.toLowerCase() === wanted) ??
    (await byKey("monsters")) ??
    (await byKey("tables")) ??
    {};
  const found = (await encounterTable(ours ?? uuid)) ?? (await foeAt(uuid));
  return found && { uuid: found.uuid, name: found.name };
}

/** `2d6 wolves`, `marsh`, or the name, key or UUID of a monster or a table. `dark` may follow. */
export async function encounterLink(words: string): Promise<Link> {
  const icon = "gz-icon-footprint";
  // Players may not read the bestiary, or know what waits.
  if (!game.user.isGM) return { label: t("Link.someEncounter"), icon, gmOnly: true, use: () => undefined };
  const { number, what, dark } = readEncounterWords(words);
  const source = (await findSource(what)) ?? refuse("expedition.noSource", { source: excerpt(what) });
  const label = t("Link.encounter", { what: number ? `${source.name} (${number})` : source.name });
  return { label, icon, gmOnly: true, use: () => rollEncounter(source, { number, dark }) };
}

/** Nothing, `3`, `search` or `door`. */
export function turnLink(words: string): Link {
  const { count, rest } = readSpanWords(words, "turn");
  const task = TURN_TASKS.find((each) => each === (rest.join(" ") || "explore"));
  if (!task) refuse("badCount", { typed: excerpt(words), most: MOST_TURNS });
  requireTurnCount(count);
  const span = spanText({ length: count, unit: "turns" });
  const label = task === "explore" ? t("Link.turns", { span }) : t(`Crawl.press.${task}`);
  return { label, icon: "gz-icon-sands-of-time", gmOnly: true, use: () => exploreTurn(count, { task }) };
}

/** `2 days marsh`, with a weather or a pace if wanted. */
export function travelLink(words: string): Link {
  const { count: days, rest } = readSpanWords(words, "day");
  const among = <Word extends string>(all: readonly Word[]) => all.find((word) => rest.includes(word));
  const route = { terrain: among(TERRAINS), weather: among(TRAVEL_WEATHERS), pace: among(PACES) };
  if (Object.values(route).filter(Boolean).length < rest.length)
    refuse("expedition.badWords", { words: excerpt(words) });
  requireDayCount(days);
  const span = spanText({ length: days, unit: "days" });
  const label = t("Link.travel", { span, terrain: t(`Terrain.${route.terrain ?? "road"}`) });
  return { label, icon: "gz-icon-direction-signs", gmOnly: true, use: () => travel({ days, ...route }) };
}
