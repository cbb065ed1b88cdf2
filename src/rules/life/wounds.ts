import { rowAt, type TableKey, type TableRow } from "../common/tables";
import { storedKey } from "../common/text-keys";
import { SECONDS } from "../common/time";
import { isOneOf, LOCATIONS, type Location, type Part, type Region } from "../common/vocabulary";
import { rollEffects, type RolledEffect } from "../effects/effects";
import type { Affliction } from "./afflictions";
import { isAilment } from "./ailments";
import { changed, isDead, without } from "./body";
import { catchAilment } from "./catching";
import { addScar, die } from "./death";
import { injuryRow, locationOf, PLACES, severityOf, severityTable } from "./injuries";
import type { Ledger } from "./ledger";

/** The effects that come with a new affliction. The caller applies them. */
type Onset = Promise<RolledEffect[]>;

/** `typed` is the total of dice thrown on a real table. */
export async function draw(
  ledger: Ledger,
  key: TableKey,
  typed?: number,
): Promise<{ total: number; row: TableRow }> {
  const table = await ledger.world.table(key);
  const total = typed ?? (await ledger.world.rollOn(table));
  const row = rowAt(table.rows, total);
  if (!row) throw new Error(`The table "${key}" has no rows.`);
  return { total, row };
}

/** Eyes and ears come in pairs, and one that is gone cannot be lost again. */
async function pairedSide(ledger: Ledger, { part, side }: Affliction): Promise<Affliction["side"]> {
  if (part !== "eye" && part !== "ear") return "";
  if (side) return side;
  const gone = ledger.body.afflictions.find((other) => other.part === part)?.side;
  if (gone) return gone === "left" ? "right" : "left";
  return (await ledger.world.roll("1d2")) === 1 ? "left" : "right";
}

async function randomLocation(ledger: Ledger, region: Region | "", side = ""): Promise<Location> {
  if (!region) return locationOf((await draw(ledger, "hit-location")).row);
  const [right = "body", left] = LOCATIONS.filter((location) => PLACES[location].region === region);
  if (!left) return right;
  return (side ? side === "left" : (await ledger.world.roll("1d2")) === 1) ? left : right;
}

/** For each part, the lost parts that mean it is gone too. Fingers and toes can be lost more than once. */
const GONE_WITH: Record<Part, Part[]> = {
  finger: ["hand", "arm"],
  hand: ["hand", "arm"],
  arm: ["arm"],
  toe: ["foot", "leg"],
  foot: ["foot", "leg"],
  leg: ["leg"],
  eye: ["eye"],
  ear: ["ear"],
  nose: ["nose"],
};

function isGoneAlready({ body }: Ledger, { part, side, fatal }: Affliction): boolean {
  if (!part || fatal) return false;
  return body.afflictions.some((other) => other.side === side && isOneOf(GONE_WITH[part], other.part));
}

/** `time` is that of the blow, which may be some while before its injury is rolled. */
export async function afflict(
  ledger: Ledger,
  affliction: Affliction,
  given?: Location,
  time = ledger.world.moment.time,
): Onset {
  if (isAilment(affliction)) return catchAilment(ledger, affliction);
  const { world } = ledger;
  const { name, lasts, story, consequence } = affliction;
  const location =
    given ?? (affliction.region && (await randomLocation(ledger, affliction.region, affliction.side)));
  const place = location && {
    ...PLACES[location],
    side: PLACES[location].side || (await pairedSide(ledger, affliction)),
  };
  if (isGoneAlready(ledger, { ...affliction, ...place })) {
    ledger.tell("goneAlready", { what: name, location: storedKey(`Location.${location || "body"}`) });
    return rollEffects(affliction.onset, world.roll, name);
  }
  const endsAt = lasts.duration
    ? time + Math.max(1, await world.roll(lasts.duration)) * SECONDS[lasts.unit]
    : null;
  const id = world.newId();
  ledger.amend({
    afflictions: [...ledger.body.afflictions, { ...affliction, ...place, id, takenAt: time, endsAt }],
  });
  ledger.tell(location ? "injured" : "afflicted", {
    what: name,
    location: location ? storedKey(`Location.${location}`) : "",
    story: [story === name ? "" : story, consequence].filter(Boolean).join(" "),
  });
  if (location) addScar(ledger, { id, time, name, location, result: consequence || story });
  if (!affliction.fatal) return rollEffects(affliction.onset, world.roll, name);
  die(ledger, name);
  return [];
}

async function injureFrom(
  ledger: Ledger,
  row: TableRow,
  location: Location,
  fatal: boolean,
  time?: number,
): Onset {
  const injury = await ledger.world.afflictionOf(row, "injury");
  const onset = await afflict(
    ledger,
    { ...injury, fatal: fatal || row.fatal || !!injury.fatal },
    location,
    time,
  );
  return [...onset, ...(await rollEffects(row.effects, ledger.world.roll, injury.name))];
}

/** The injury of one severity, as a critical names it. */
export async function injure(ledger: Ledger, region: Region | "", severity: number): Onset {
  const location = await randomLocation(ledger, region);
  const { row } = await draw(ledger, `injury-${PLACES[location].region}`, severity);
  return injureFrom(ledger, row, location, false);
}

/** Settles where a blow landed, once: by a roll, a typed roll, or a place picked outright. */
export async function locate(ledger: Ledger, id: string, choice?: number | Location): Promise<void> {
  if (ledger.body.pending.find((pending) => pending.id === id)?.location !== "") return;
  const drawn = typeof choice === "string" ? null : await draw(ledger, "hit-location", choice);
  const location = drawn ? locationOf(drawn.row) : (choice as Location);
  ledger.amend({ pending: changed(ledger.body.pending, id, { location }) });
  ledger.tell(drawn ? "located" : "picked", {
    location: storedKey(`Location.${location}`),
    total: drawn?.total ?? 0,
  });
}

/** The column comes from the HP that the blow left, whatever has happened since. */
export async function rollSeverity(ledger: Ledger, id: string, typed?: number): Onset {
  const pending = ledger.body.pending.find((each) => each.id === id);
  if (!pending?.location || isDead(ledger.body)) return [];
  const key = severityTable(pending.hp);
  const { total, row } = await draw(ledger, key, typed);
  const injuries = await ledger.world.table(`injury-${PLACES[pending.location].region}`);
  ledger.from = pending.from;
  ledger.amend({ pending: without(ledger.body.pending, id) });
  ledger.tell("severity", {
    total,
    column: key.slice(-1),
    severity: severityOf(row) ?? (row.name || row.text),
  });
  return injureFrom(ledger, injuryRow(row, injuries) ?? row, pending.location, row.fatal, pending.time);
}
