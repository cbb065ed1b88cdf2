import { excerpt, type Notice } from "../../rules/common/input-error";
import { Doubts, listed, PASTE_ENGLISH, refuse } from "../messages";
import { acceptPaste, oneLine } from "../paste";
import { readAttacks, type Attack } from "./attacks";
import { takeLevel } from "./class-level";
import { splitBlock } from "./fields";
import * as figures from "./figures";
import { readName } from "./name";
import { convertAc, guessStyle, STYLES, type Style } from "./style";
import { tidy } from "./tidy";
import { readClassLevel, readPrintedAc, sortRemains, trimmed, Values, type Detail } from "./values";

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
  details: Detail[];
  unread: string[];
  warnings: string[];
  notices: Notice[];
}

const UNDEAD_NAMES =
  /\b(?:skeleton|zombie|ghoul|ghast|wight|wraith|mumm(?:y|ie)|spect(?:re|er)|vampire|lich|ghost|revenant)s?\b(?!.(?:bat|spider|moth|crab|frog|vine|rose|hunter))/i;
const UNDEAD =
  /(?<!\b(?:turns?|turning|controls?|commands?|against|vs\.?|versus|hunts?|not|raises?|of|to)\s(?:the\s)?)\bundead\b/i;
const MINDLESS = /\bmindless\b|\b(?:un|non-?)intelligent\b|\bint(?:elligence)?:?\s(?:non\b|0)/i;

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
  const amongFigures =
    values.read("hitDice", figures.readHitDice) ??
    values.read("level", figures.readHitDice) ??
    readClassLevel(values);
  const named = readName(head);
  const ranked = amongFigures ? null : takeLevel(named.name ?? "");
  const title = ranked ? { ...readName(ranked.rest), prose: named.prose } : named;
  const dice = amongFigures ?? (ranked && figures.readHitDice(ranked.level)?.value);
  const perDie = /^\d+ (?:per|\/) ?(?:hd|hit die|die|head)/i.test(values.text("hp"))
    ? (dice?.hitDice ?? 1)
    : 1;
  const rolledHp = typeof points === "string" ? figures.readHitDice(points)?.value : undefined;
  const appearing = values.read("appearing", figures.readAppearing);
  const labelled = readAttacks(values.text("attacks"), values.text("damage"));
  const { attacks, details, prose, unread } = sortRemains(values, labelled);

  const read = [printedAc, dice, points, movement, morale, attacks.find(({ damage }) => damage)];
  if (
    read.filter((figure) => figure !== null && figure !== undefined).length < 2 ||
    !(printedAc || values.text("hitDice") || points)
  )
    throw refuse("noStatBlock");

  const own = [head, ...entries.map(({ label, value, after }) => `${label} ${value} ${after}`)].join(" ");
  const powers = entries.some(
    ({ field, value }) => field === "special" && !/^(?:nil|none|n\/a|-|$)/i.test(value),
  );
  const block = {
    name: title.name ?? named.name,
    style,
    hitDice: (dice ?? rolledHp)?.hitDice ?? null,
    hpFormula: (rolledHp ?? dice)?.hpFormula ?? null,
    hp: typeof points === "number" ? Math.ceil(points * perDie) : (dice?.hp ?? null),
    ac: printedAc && convertAc(printedAc, style),
    movement,
    morale: morale?.morale ?? null,
    numberAppearing: appearing ?? title.number ?? named.number,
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
