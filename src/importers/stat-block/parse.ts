import { excerpt, type Notice } from "../../rules/input-error";
import { Doubts, listed, PASTE_ENGLISH, refuse } from "../messages";
import { acceptPaste, oneLine } from "../paste";
import { findAttacks, readAttacks, type Attack } from "./attacks";
import { splitBlock, type Entry } from "./fields";
import * as figures from "./figures";
import type { Field } from "./labels";
import { readName } from "./name";
import { convertAc, guessStyle, STYLES, type Style } from "./style";
import { tidy } from "./tidy";

/** A monster as printed. What is not printed is null, and every string is plain text. */
export interface StatBlock {
  name: string | null;
  style: Style;
  /** 0.5 for less than one die. */
  hitDice: number | null;
  hpFormula: string | null;
  hp: number | null;
  /** On our scale, where unarmoured is 12. */
  ac: number | null;
  /** Feet per exploring turn. */
  movement: number | null;
  /** On 2d6. */
  morale: number | null;
  numberAppearing: string | null;
  attacks: Attack[];
  undead: boolean;
  mindless: boolean;
  special: boolean;
  /** The prose around the figures. */
  description: string;
  /** Labelled lines that have no field of their own, such as alignment and special powers. */
  details: { label: string; value: string }[];
  unread: string[];
  warnings: string[];
  notices: Notice[];
}

const DETAILS: Field[] = ["special", "save", "other"];
const UNDEAD_NAMES =
  /\b(?:skeleton|zombie|ghoul|ghast|wight|wraith|mumm(?:y|ie)|spect(?:re|er)|vampire|lich|ghost|revenant)s?\b/i;
const UNDEAD =
  /(?<!\b(?:turns?|turning|controls?|commands?|against|vs\.?|versus|hunts?|not|raises?|of|to)\s(?:the\s)?)\bundead\b/i;
const MINDLESS = /\bmindless\b|\b(?:un|non-?)intelligent\b|\bint(?:elligence)?:?\s(?:non\b|0)/i;

/** What may follow a figure and only add to it: `(12)`, `/ 180' flying`, `Swim 20'`. */
const REMARK =
  /^(?:[([/]|(?:fly|fl|swim|sw|burrow|br|climb|cl|fighter|cleric|magic-user|specialist|thief)\b)/i;
/** A class and level in place of Hit Dice, as in `F3`. */
const CLASS_LEVEL = /^(?:F|C|T|M|MU|D|E|H|P|R) ?(\d\d?)$/;

const trimmed = (text: string) => text.replace(/^[\s,;:.)\]*-]{1,20}/, "").trim();

/** Reads entries' values, and keeps whatever is left of each. */
class Values {
  readonly left = new Map<Entry, string>();
  readonly failed: string[] = [];
  readonly entries: Entry[];

  constructor(entries: Entry[]) {
    this.entries = entries;
  }

  text(field: Field): string {
    return this.entries.find((entry) => entry.field === field)?.value ?? "";
  }

  read<Value>(field: Field, reader: (text: string) => figures.Reading<Value>): Value | null {
    const entry = this.entries.find((candidate) => candidate.field === field);
    if (!entry) return null;
    const result = reader(entry.value);
    if (result) this.left.set(entry, result.rest);
    else this.failed.push(oneLine(`${entry.label} ${entry.value}`));
    return result?.value ?? null;
  }
}

function readPrintedAc(values: Values): figures.PrintedAc | null {
  const ac = values.read("ac", figures.readAc);
  const ascending = values.read("ascendingAc", figures.readAc)?.figure;
  if (ascending === undefined) return ac;
  const descending = ac?.descending ?? ac?.figure;
  return descending !== undefined && descending <= 10 ? { descending, ascending } : { ascending };
}

function readClassLevel(values: Values): figures.HitDice | null {
  for (const [entry, rest] of values.left) {
    const level = CLASS_LEVEL.exec(trimmed(rest))?.[1];
    if (!level) continue;
    values.left.delete(entry);
    return figures.readHitDice(level)?.value ?? null;
  }
  return null;
}

/** Sorts what no figure took into attacks, details, prose and the rest. */
function sortRemains(values: Values, attacks: Attack[]) {
  const seeking = !attacks.some(({ name, damage }) => name || damage);
  const found: Attack[] = [];
  const details: StatBlock["details"] = [];
  const unread = [...values.failed];
  const prose: string[] = [];
  for (const entry of values.entries) {
    const last = entry === values.entries.at(-1);
    let rest = trimmed(values.left.get(entry) ?? "");
    if (DETAILS.includes(entry.field)) {
      const cut =
        seeking && entry.field !== "special"
          ? entry.value.search(/[,;] (?=[^,;]{0,60}(?:\d|\b)d\d(?!\d?,? ?W))/i)
          : -1;
      details.push({ label: entry.label, value: cut < 0 ? entry.value : entry.value.slice(0, cut) });
      rest = cut < 0 ? "" : trimmed(entry.value.slice(cut));
    }
    if (REMARK.test(rest) && rest.length < 60 && !/d\d/i.test(rest)) {
      details.push({ label: entry.label, value: entry.value });
      rest = "";
    }
    let pieces = [rest];
    if (seeking) {
      // A bracket straight after a figure remarks on that figure.
      const [aside = ""] = /^\([^()]*\)/.exec(rest) ?? [];
      const line = entry.after.length < 200 && !last ? oneLine(entry.after) : "";
      const among = findAttacks([trimmed(rest.slice(aside.length)), trimmed(line)].join(", "), last);
      found.push(...among.attacks);
      if (among.attacks.length) pieces = [aside, ...among.rest];
    }
    (last && !/^[(/]/.test(rest) ? prose : unread).push(...pieces);
    prose.push(trimmed(entry.after));
  }
  return {
    attacks: found.length ? found : attacks,
    details,
    prose,
    unread: unread.filter((text) => /[\p{L}\d]/u.test(text)),
  };
}

/** Reads one pasted stat block. Throws an InputError if the text is none. */
export function parseStatBlock(pasted: string, options: { style?: Style | null } = {}): StatBlock {
  if (options.style && !STYLES.includes(options.style)) {
    throw refuse("unknownStyle", { style: excerpt(String(options.style)), styles: STYLES.join(", ") });
  }
  const text = tidy(acceptPaste(pasted));
  const { head, entries, several } = splitBlock(text);
  const values = new Values(entries);
  const printedAc = readPrintedAc(values);
  const known = options.style || guessStyle(entries, head, printedAc);
  const style = known ?? "lotfp";

  const movement = values.read("movement", (value) => figures.readMovement(value, style));
  const morale = values.read("morale", (value) => figures.readMorale(value, style));
  const points = values.read("hp", figures.readHp);
  const dice =
    values.read("hitDice", figures.readHitDice) ??
    values.read("level", figures.readHitDice) ??
    readClassLevel(values);
  const rolledHp = typeof points === "string" ? figures.readHitDice(points)?.value : undefined;
  const appearing = values.read("appearing", figures.readAppearing);
  const labelled = readAttacks(values.text("attacks"), values.text("damage"));
  const { attacks, details, prose, unread } = sortRemains(values, labelled);

  const read = [printedAc, dice, points, movement, morale, attacks.find(({ damage }) => damage)];
  if (read.filter(Boolean).length < 2 || !(printedAc || values.text("hitDice") || points))
    throw refuse("noStatBlock");

  const title = readName(head);
  const own = [head, ...entries.map(({ label, value, after }) => `${label} ${value} ${after}`)].join(" ");
  const powers = entries.some(
    ({ field, value }) => field === "special" && !/^(?:nil|none|n\/a|-|$)/i.test(value),
  );
  const block = {
    name: title.name,
    style,
    hitDice: (dice ?? rolledHp)?.hitDice ?? null,
    hpFormula: (rolledHp ?? dice)?.hpFormula ?? null,
    hp: typeof points === "number" ? points : (dice?.hp ?? null),
    ac: printedAc && convertAc(printedAc, style),
    movement,
    morale: morale?.morale ?? null,
    numberAppearing: appearing ?? title.number,
    attacks: attacks.map((attack) => ({ ...attack, name: attack.name || PASTE_ENGLISH.attack })),
    undead: UNDEAD_NAMES.test(title.name ?? "") || UNDEAD.test(own),
    mindless: MINDLESS.test(own),
    special: powers || Boolean(dice?.starred) || attacks.some(({ save }) => save),
    description: [title.prose, ...prose]
      .flatMap((part) => part.split("\n\n"))
      .map((paragraph) => trimmed(oneLine(paragraph)))
      .filter((paragraph) => /\p{L}/u.test(paragraph))
      .join("\n\n"),
    details,
    unread,
  };

  const doubts = new Doubts();
  const missing = {
    noName: block.name,
    noAc: block.ac,
    noHitDice: block.hitDice,
    noMovement: movement,
    noMorale: morale,
  };
  for (const key of ["noName", "noAc", "noHitDice", "noMovement", "noMorale"] as const) {
    if (missing[key] === null) doubts.add(key);
  }
  const harmless = block.attacks.filter(({ damage }) => damage === null).map(({ name }) => name);
  if (!attacks.length) doubts.add("noAttacks");
  if (harmless.length) doubts.add("noDamage", { names: listed(harmless) });
  if (!known && printedAc?.figure) doubts.add("guessedScale", { ac: printedAc.figure });
  if (morale?.printed) doubts.add("moraleScale", { printed: morale.printed, morale: morale.morale });
  if (several) doubts.add("severalBlocks");
  if (unread.length) doubts.add("unread", { text: listed(unread.map(excerpt), "; ") });
  return { ...block, warnings: doubts.warnings, notices: doubts.notices };
}
