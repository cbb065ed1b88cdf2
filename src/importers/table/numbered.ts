import type { Line } from "./lines";
import { readRoll, type Roll } from "./roll";

/** A line that ends like this goes on in the next. */
export const UNFINISHED =
  /(?:[,(+]|\b(?:an?|the|of|for|to|by|at|in|on|or|and|with|within|from|than|takes?|loses?|deals?|suffers?|gains?|next|every|after|about|plus|is|are))$/;
const UNIT =
  /^(?:rounds?|turns?|minutes?|hours?|days?|weeks?|feet|foot|ft|yards?|points?|hp|damage|in \d|or |and |to )\b/;
/** What a row earns by following on from the row before, and what it loses by not. */
const FOLLOWS = 3;
const JUMPS = -1;

export interface Start {
  line: number;
  roll: Roll;
  /** How much it looks like the table's other rows. */
  weight: number;
}
type Chain = { start: Start; score: number; before: Chain | undefined };

function commonest(values: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Every line that starts with a number, weighed. */
export function findStarts(lines: Line[]): Start[] {
  const starts = lines.flatMap(({ text }, line) => {
    const roll = readRoll(text.replace(/^[*•-] (?=\d.*\p{L})/u, ""));
    return roll ? [{ line, roll, weight: 0 }] : [];
  });
  const followedOn = (end: 0 | 1) =>
    starts.filter(({ roll }, at) => roll.dashed && starts[at + 1]?.roll.range[0] === roll.range[end] + 1)
      .length;
  const spans = starts.some(({ roll }) => roll.formal && roll.marker === "-");
  const dashMarks = starts.filter(({ roll }) => roll.marker === "-").length * 2 > starts.length;
  if (followedOn(0) > followedOn(1) || (dashMarks && !spans && !followedOn(1))) {
    for (const start of starts) start.roll = start.roll.dashed ?? start.roll;
  }
  const small = ({ roll }: Start) => /^\p{Ll}/u.test(roll.text);
  const capitals = starts.filter(({ roll }) => /^\p{Lu}/u.test(roll.text));
  const capitalised = capitals.length > 1 && capitals.length * 2 >= starts.filter(small).length;
  const marker = commonest(
    starts.filter((start) => !capitalised || !small(start)).map(({ roll }) => roll.marker),
  );
  starts.forEach((start, at) => {
    const { roll, line } = start;
    const above = starts[at - 1]?.roll.range[1];
    if (roll.range[1] === 0 && above === 9) roll.range = [10, 10];
    if (
      roll.range[0] === 100 &&
      !at &&
      starts[1]?.roll.range[0] === 1 &&
      lines[line]?.text.startsWith("00")
    ) {
      roll.range = [0, 0];
    }
    const wraps = UNFINISHED.test(lines[line - 1]?.text.slice(-12) ?? "") && !lines[line]?.spaced;
    const doubts =
      Number(capitalised && small(start)) * 3 + Number(wraps) * 3 + Number(UNIT.test(roll.text)) * 2;
    const fit = roll.marker === marker ? 2 : -2;
    start.weight = roll.marker === "\t" ? 10 : fit - doubts + (roll.formal && !doubts ? 5 : 0);
  });
  return starts;
}

/**
 * Chooses which of those lines start rows: the chain that best runs on from number to number. The others
 * are wrapped text or page numbers. One pass, keeping the best chain that each next number would extend.
 */
export function chooseRows(starts: Start[]): Start[] {
  const falls = starts.filter(({ roll }, at) => roll.range[1] + 1 === starts[at - 1]?.roll.range[0]).length;
  const downward = falls * 2 >= starts.length;
  const awaiting = new Map<number, Chain>();
  let best: Chain | undefined;
  let lowest = Infinity;
  for (const start of starts) {
    const [low, high] = start.roll.range;
    const neighbour = awaiting.get(downward ? high : low);
    const ways: [number, Chain | undefined][] = [
      [neighbour ? neighbour.score + FOLLOWS : -Infinity, neighbour],
      [best ? best.score + JUMPS : -Infinity, best],
      [low <= 3 && low < lowest && !downward ? FOLLOWS - low / 10 : JUMPS, undefined],
    ];
    const [score, before] = ways.reduce((a, b) => (b[0] > a[0] ? b : a));
    const chain = { start, score: score + start.weight, before };
    if (start.weight > 0) lowest = Math.min(lowest, low);
    const next = downward ? low - 1 : high + 1;
    if (chain.score >= (awaiting.get(next)?.score ?? -Infinity)) awaiting.set(next, chain);
    if (chain.score > (best?.score ?? 0)) best = chain;
  }
  const chosen: Start[] = [];
  for (let link = best; link; link = link.before) chosen.push(link.start);
  return chosen.reverse();
}

/** Whether these numbers are the table's own, and not a list's `2 wolves` and `3 pilgrims`. */
export function areRolls(rows: Start[], lines: Line[]): boolean {
  const [first] = rows;
  if (!first) return false;
  if (rows.length === 1) return first.roll.formal && first.roll.range[0] === 1 && first.weight > 2;
  if (
    rows.filter(
      ({ roll, weight }) => weight > 0 && (roll.formal || roll.marker.trim() || roll.marker === "\t"),
    ).length *
      2 >
    rows.length
  ) {
    return true;
  }
  const steps = rows.slice(1).map(({ roll }, at) => roll.range[0] - (rows[at]?.roll.range[1] ?? 0));
  const links = steps.filter((step) => Math.abs(step) === 1).length;
  if (first.roll.range[0] <= 1 && first.line < 6 && steps[0] === 1) return true;
  return (
    (links > 1 && links * 2 >= rows.length) ||
    (rows.length >= lines.length - 1 && steps.every((step) => step >= (first.roll.range[0] === 1 ? 0 : 1)))
  );
}
