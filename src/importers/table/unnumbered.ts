import { findDie } from "./die";
import type { Line } from "./lines";
import { UNFINISHED } from "./numbered";

const BULLET = /^(?:[-*+–—] |[•◦▪‣·●] ?)/;
/** A shorter line would have had room for the next word. */
const FULL_LINE = 35;

function isTitle(lines: Line[], at: number): boolean {
  const [line, next, third] = lines.slice(at, at + 3);
  if (!line || !next || BULLET.test(line.text)) return false;
  const die = findDie(line.text);
  const namesDie =
    die &&
    (die.span[1] - die.span[0] + 1 === lines.length - at - 1 || /^d\d|\(\d?d\d+\)$|^roll/i.test(line.text));
  const labelled = line.text.endsWith(":") || /\btable$|^table\b|^(?:result|effect)s?$/i.test(line.text);
  return (
    line.heading ||
    Boolean(namesDie) ||
    labelled ||
    BULLET.test(next.text) ||
    (next.spaced && third?.spaced === false && !at)
  );
}

/** A list with no numbers: a row for each bullet, or else for each line that does not carry on the last. */
export function readList(lines: Line[]): { head: string[]; texts: string[] } {
  let first = 0;
  while (first < 4 && isTitle(lines, first)) first++;
  const body = lines.slice(first);
  const bulleted = BULLET.test(body[0]?.text ?? "");
  const capitalised = /^\P{Ll}/u.test(body[0]?.text ?? "");
  const rows: string[][] = [];
  body.forEach(({ text, spaced }, at) => {
    const above = body[at - 1]?.text ?? "";
    const full = above.length >= FULL_LINE && !/[.!?]["”)]?$/.test(above.slice(-2));
    const runsOn = UNFINISHED.test(above.slice(-12)) || (full && capitalised && /^\p{Ll}/u.test(text));
    if (at && (bulleted ? !BULLET.test(text) : runsOn && !spaced)) rows.at(-1)?.push(text);
    else rows.push([text.replace(BULLET, "")]);
  });
  return { head: lines.slice(0, first).map(({ text }) => text), texts: rows.map((row) => row.join(" ")) };
}
