import { takeLevel } from "./class-level";
import { findLabels, type Label } from "./labels";

/** How far above its Armour Class a block's name may stand. */
const REACH = 1200;
const ROOM_HEADING = /\n(?:(?:room|area) \d|\d{1,3}[a-z]?[.):] \p{Lu})/iu;

const isFigure = ({ fits, colon }: Label) => fits || colon;

/** `Footpads (4):` or `Three footpads (`, running straight into the figures. */
function leadsIn(lead: string): boolean {
  if (!/^[\p{Lu}\d]/u.test(lead) || !/\p{L}{2}/u.test(lead) || /\p{L}{3}[.!?]\s+\S/u.test(lead)) return false;
  return /[:(]\s*$/.test(lead) || (lead.length < 50 && !/\n|[,;] $/.test(lead));
}

/** A short line that stands alone, as a heading does. */
function isTitle(text: string, at: number): boolean {
  const [line = "", next = ""] = text.slice(at, at + 120).split("\n");
  const isShort = line.length <= 45 && line.split(" ").length <= 6;
  return isShort && /^[\p{Lu}\d].*[\p{L})*]$/u.test(line) && /\p{L}{3}/u.test(line) && !/^\p{Ll}/u.test(next);
}

/** Where the block begins whose Armour Class is `anchor`: at the last name since the block before. */
function startOf(text: string, labels: Label[], anchor: Label, earliest: number): number {
  const from = Math.max(earliest, anchor.start - REACH);
  const breaks = [...text.slice(from, anchor.start).matchAll(/\n+|[.!?] /g)];
  const starts = [...(from ? [] : [0]), ...breaks.map((found) => from + found.index + found[0].length)];
  const named = starts.findLast((at) => {
    const label = labels.find(({ start }) => start >= at) ?? anchor;
    const lead = text.slice(at, label.start);
    // What follows a label that ends its line is that label's value.
    if (!lead || labels.some(({ end, start }) => start < at && end >= at)) return false;
    return leadsIn(lead) || ((!at || text[at - 1] === "\n") && lead.includes("\n") && isTitle(text, at));
  });
  return named ?? starts.at(-1) ?? anchor.start;
}

function hasLife(piece: string): boolean {
  const isLife = (label: Label) => ["hitDice", "hp", "level"].includes(label.field);
  return findLabels(piece).some(isLife) || !!takeLevel(piece.slice(0, 300));
}

/** Cuts a page into the text of each stat block on it. A page with one block, or none, stays whole. */
export function splitPage(text: string, most: number): string[] {
  // Words in prose are not capitalised, unless the whole page is written so.
  const all = findLabels(text).filter(isFigure);
  const capitals = all.filter(({ word }) => word !== word.toLowerCase());
  const labels = capitals.some(({ field }) => field === "ac") ? capitals : all;
  const anchors = labels.filter(({ field, fits }) => field === "ac" && fits).slice(0, 4 * most);
  const starts = anchors.map((anchor, at) => {
    const near = labels.filter(({ start }) => start > anchor.start - REACH - 50 && start <= anchor.start);
    return startOf(text, near, anchor, anchors[at - 1]?.end ?? 0);
  });
  const pieces: string[] = [];
  for (const [at, start] of starts.entries()) {
    const piece = text.slice(start, starts[at + 1]);
    // An Armour Class with no Hit Dice of its own is a remark on the block before.
    if (!pieces.length || (hasLife(piece) && hasLife(pieces.at(-1) ?? ""))) pieces.push(piece);
    else pieces.push(`${pieces.pop()}${piece}`);
  }
  return pieces.length < 2 ? [text] : pieces.map((piece) => (piece.split(ROOM_HEADING)[0] ?? "").trim());
}
