import type { Body } from "./body";
import { revert, type Change } from "./change";

export const JOURNAL_LENGTH = 40;

export const ENTRY_KINDS = [
  "blow",
  "cure",
  "effect",
  "injury",
  "bleed",
  "save",
  "death",
  "rest",
  "ruling",
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export interface Entry {
  id: string;
  kind: EntryKind;
  /** The card row or request that brought it about. */
  cause: string;
  /** The entry that this one is a consequence of. */
  follows: string;
  /** Who or what it came from. */
  from: string;
  time: number;
  hpAfter: number;
  change: Change;
}

/** An entry and everything that followed from it, oldest first. */
export function chainOf(journal: readonly Entry[], id: string): Entry[] {
  const ids = new Set([id]);
  return journal.filter((entry) => (entry.id === id || ids.has(entry.follows)) && ids.add(entry.id));
}

const ROUND_FIELDS = ["saved", "saveDue"];

function touched({ life, lists }: Change): string[] {
  return [
    ...Object.keys(life).filter((field) => !ROUND_FIELDS.includes(field)),
    ...lists.map(({ id }) => id),
  ];
}

/** Would `later` have gone just the same with `shift` more HP? */
function standsAlone(later: Entry, shift: number, maxHp: number): boolean {
  if (shift === 0 || !["blow", "cure", "rest"].includes(later.kind)) return true;
  const hps = [later.hpAfter, later.hpAfter - later.change.hp].flatMap((hp) => [hp, hp + shift]);
  // A cure that reached full HP may have been cut short, and mends injuries.
  const ceiling = later.kind === "blow" ? maxHp : maxHp - 1;
  // How much a rest heals depends on the HP.
  return later.kind !== "rest" && hps.every((hp) => hp > 0 && hp <= ceiling);
}

export type Undoing = { blockedBy: Entry } | { body: Body; journal: Entry[]; undone: Entry[] };

export function undoEntry(body: Body, journal: readonly Entry[], id: string): Undoing {
  const undone = chainOf(journal, id);
  const taken = new Set<string>();
  const kept: Entry[] = [];
  let shift = 0;
  let blockedBy: Entry | undefined;
  for (const entry of journal) {
    if (undone.includes(entry)) {
      shift -= entry.change.hp;
      for (const thing of touched(entry.change)) taken.add(thing);
      continue;
    }
    const overlaps = touched(entry.change).some((thing) => taken.has(thing));
    const neededLife = taken.has("dead") && entry.change.hp !== 0;
    if (overlaps || neededLife || !standsAlone(entry, shift, body.maxHp)) blockedBy = entry;
    kept.push(shift ? { ...entry, hpAfter: entry.hpAfter + shift } : entry);
  }
  if (blockedBy) return { blockedBy };
  const reverted = undone.reduceRight((current, { change }) => revert(current, change), body);
  return { body: { ...reverted, hp: Math.min(reverted.hp, body.maxHp) }, journal: kept, undone };
}
