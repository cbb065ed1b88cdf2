import { findDie } from "./die";
import type { Line } from "./lines";
import { UNFINISHED } from "./numbered";

const BULLET = /^(?:[-*+–—] |[•◦▪‣·●] ?)/;
/** A shorter line would have had room for the next word. */
export const FULL_LINE = 35;

/** A sentence that tells how to use the table. */
export function isNote(line: string): boolean {
  const tells =
    /^(?:\(?(?:note|n\.?b)\b|[*†]\S)|\b(?:(?:this|the) (?:table|list|chart)|re-?roll (?:any|all|if|dup)|roll (?:again if|here|below|once))\b/i;
  return tells.test(line) || /^(?:when(?:ever)?|if|on an?|each time|add|subtract)\b.*\broll/i.test(line);
}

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

function isNoteAt(lines: Line[], at: number): boolean {
  const { text = "" } = lines[at] ?? {};
  return !BULLET.test(text) && isNote(text);
}

/** Where the rows stop, and any note below them starts. */
function endOfRows(lines: Line[], first: number): number {
  const isFresh = (at: number) =>
    /^\P{Ll}/u.test(lines[at]?.text ?? "") && !UNFINISHED.test(lines[at - 1]?.text.slice(-12) ?? "");
  const isStray = (at: number) => at > first && isFresh(at) && !BULLET.test(lines[at]?.text ?? "");
  if (BULLET.test(lines[first]?.text ?? "")) {
    // The last bullet may hold a second sentence on a new line only if the others do.
    const last = lines.findLastIndex(({ text }) => BULLET.test(text));
    const stray = lines.findIndex((_, at) => isStray(at));
    const note = lines.findIndex((_, at) => at > last && isNoteAt(lines, at));
    return stray > last ? stray : note < 0 ? lines.length : note;
  }
  const [low = 1, high = 0] =
    findDie(
      lines
        .slice(0, first)
        .map(({ text }) => text)
        .join(" "),
    )?.span ?? [];
  const { text = "", spaced = false } = lines.at(-1) ?? {};
  const isOneTooMany = lines.length - first === high - low + 2 && /[.!]$/.test(text);
  const standsApart =
    spaced && lines.slice(first + 1, -1).every((line) => !line.spaced) && lines.length - first > 3;
  const fillsDie = lines.length - first === high - low + 1;
  return !fillsDie && isFresh(lines.length - 1) && (isNote(text) || isOneTooMany || standsApart)
    ? lines.length - 1
    : lines.length;
}

/** A list with no numbers: a row for each bullet, or else for each line that does not carry on the last. */
export function readList(lines: Line[]): { head: string[]; texts: string[]; notes: string[] } {
  const isBullet = ({ text }: Line) => BULLET.test(text);
  let first = lines.filter(isBullet).length * 2 > lines.length ? lines.findIndex(isBullet) : 0;
  while (first < 4 && (isTitle(lines, first) || isNoteAt(lines, first) || (!first && isNoteAt(lines, 1))))
    first++;
  const end = endOfRows(lines, first);
  const body = lines.slice(first, end);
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
  return {
    head: lines.slice(0, first).map(({ text }) => text),
    texts: rows.map((row) => row.join(" ")),
    notes: lines.slice(end).map(({ text }) => text),
  };
}
