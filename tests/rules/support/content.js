import { effectOf } from "../../../src/rules/effects/effects.ts";
import { AILMENT_TYPES } from "../../../src/rules/life/ailments.ts";
import { readPackSources } from "../../../tools/packs/sources.js";

const packs = readPackSources();

const BLANK_AFFLICTION = { story: "", consequence: "", modifiers: [], takenAt: null, endsAt: null };
const BLANK_WOUND = {
  region: "body",
  side: "",
  severity: 0,
  fatal: false,
  healing: "lasting",
  part: "",
  easedBy: "",
  eased: [],
  recovered: false,
  regrowth: { since: null, weeks: 0, percent: 0 },
};

function courseFrom(type, { delay, interval, failure = [], crisis = [], ...fields }) {
  const unit = type === "poison" ? "turns" : "days";
  return {
    ...{ signs: "", save: type === "curse" ? "magic" : "poison", saveBonus: 0, saves: 0, crisisAt: 0 },
    ...fields,
    delay: { duration: "", unit, ...delay },
    interval: { duration: "1", unit, ...interval },
    failure: failure.map(effectOf),
    crisis: crisis.map(effectOf),
  };
}

/** An affliction with the defaults that its data model fills in. */
export function afflictionFrom({ name, type, system = {} }) {
  const { onset = [], lasts, ...fields } = system;
  return {
    ...BLANK_AFFLICTION,
    ...(type === "injury" && BLANK_WOUND),
    ...fields,
    ...(AILMENT_TYPES.includes(type) && courseFrom(type, fields)),
    id: "",
    name,
    type,
    onset: onset.map(effectOf),
    lasts: { duration: "", unit: "rounds", ...lasts },
  };
}

const uuidOf = ({ _id }) => `Compendium.grizzled.afflictions.Item.${_id}`;

/** By UUID. */
export const AFFLICTIONS = new Map(
  packs.afflictions.documents.map((item) => [uuidOf(item), afflictionFrom(item)]),
);

export function afflictionUuid(key) {
  return uuidOf(packs.afflictions.documents.find(({ system }) => system.key === key));
}

function rowOf({ range, name, description, documentUuid = "", flags }) {
  const { effects = [], location = "", fatal = false } = flags.grizzled ?? {};
  return {
    range,
    name,
    text: description,
    uuid: documentUuid,
    fatal: fatal || !!AFFLICTIONS.get(documentUuid)?.fatal,
    location,
    effects: effects.map(effectOf),
  };
}

/** By key. */
export const TABLES = Object.fromEntries(
  packs.tables.documents.map(({ flags, formula, results }) => [
    flags.grizzled.key,
    { formula, rows: results.map(rowOf) },
  ]),
);

/** By key, each with its name and its fields. */
export const SPELLS = Object.fromEntries(
  packs.spells.documents.map(({ name, system }) => [system.key, { name, ...system }]),
);
