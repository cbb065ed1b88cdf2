import type { Notice } from "../../rules/common/input-error";
import { Doubts, listed } from "../messages";
import type { Range } from "./roll";

export interface Die {
  formula: string;
  span: Range;
}

const FACES = [4, 6, 8, 10, 12, 20];
/** Two dice read as tens and units. */
const D66: Die = { formula: "1d6*10+1d6", span: [11, 66] };
const onD66 = (roll: number) => roll >= 11 && roll <= 66 && roll % 10 >= 1 && roll % 10 <= 6;

const dice = (count: number, faces: number): Die => ({
  formula: `${count}d${faces}`,
  span: [count, count * faces],
});

/** The die that a title or header names. */
export function findDie(text: string): Die | null {
  const [, count, faces] = /(?<![\p{L}\d])([1-9]?)d([1-9]\d{0,3}|%|00)(?![\p{L}\d])/iu.exec(text) ?? [];
  return faces ? dice(Number(count || 1), Number(faces) || 100) : null;
}

/** A die as the GM types one, such as `2d6` or `1d100-1`. Null for any other formula. */
function readDie(formula: string): Die | null {
  const packed = formula.replaceAll(" ", "");
  if (packed === D66.formula) return D66;
  const [, count, faces, bonus = 0] = /^(\d+)d(\d+)([+-]\d+)?$/.exec(packed) ?? [];
  const [least, most] = dice(Number(count), Number(faces)).span;
  return faces ? { formula, span: [least + Number(bonus), most + Number(bonus)] } : null;
}

/**
 * The die for rows in this order: one named above them if it agrees with them, or else the one that spans
 * them. `isOpen` says that the last row runs on, as `10+` does.
 */
export function chooseDie(ranges: Range[], named: Die[], isOpen: boolean): Die {
  const low = ranges[0]?.[0] ?? 1;
  const high = ranges.reduce((most, range) => Math.max(most, range[1]), low);
  if (low === 11 && high === 66 && ranges.flat().every(onD66)) return D66;
  // Rows a little beyond the die are there for a modifier. Rows that stop short of it belong to another die.
  const agrees = ({ span: [least, most] }: Die) =>
    most === high || (least >= low && (most > high ? isOpen : high <= most * 1.5));
  if (low === 0 && !named.some((die) => agrees(die) && die.span[1] !== high + 1))
    return { formula: `1d${high + 1}-1`, span: [0, high] };
  const spanning =
    low > 1 && low <= 5 && FACES.includes(high / low) ? dice(low, high / low) : dice(1, Math.max(1, high));
  return named.findLast(({ span }) => span[1] === high) ?? named.findLast(agrees) ?? spanning;
}

/** Names the rolls that no row covers, that several cover, and that the die cannot reach. */
export function checkCover(ranges: Range[], die: Die, doubts: Doubts): void {
  const [least, most] = die.span;
  const found: Record<"gap" | "overlap" | "unreachable", Range[]> = { gap: [], overlap: [], unreachable: [] };
  const note = (kind: keyof typeof found, from: number, to: number) => {
    let [low, high] = [from, to];
    while (die === D66 && low <= high && !onD66(low)) low++;
    while (die === D66 && low <= high && !onD66(high)) high--;
    if (low > high) return;
    const last = found[kind].at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else found[kind].push([low, high]);
  };
  let covered = -Infinity;
  for (const [low, high] of ranges) {
    note("gap", Math.max(covered + 1, least), Math.min(low - 1, most));
    note("overlap", low, Math.min(high, covered));
    if (low > most || high < least) note("unreachable", low, high);
    covered = Math.max(covered, high);
  }
  note("gap", Math.max(covered + 1, least), most);
  for (const kind of ["gap", "overlap", "unreachable"] as const) {
    if (found[kind].length) doubts.add(kind, { rolls: listRanges(found[kind]), formula: die.formula });
  }
}

export function listRanges(ranges: Range[]): string {
  return listed(ranges.map(([low, high]) => (low === high ? String(low) : `${low}–${high}`)));
}

/** What `checkCover` says of rows in any order under a typed formula. Nothing, if it is no plain die. */
export function coverNotices(ranges: Range[], formula: string): Notice[] {
  const [die, doubts] = [readDie(formula), new Doubts()];
  if (die)
    checkCover(
      ranges.toSorted((a, b) => a[0] - b[0]),
      die,
      doubts,
    );
  return doubts.notices;
}
