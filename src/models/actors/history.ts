import type { Change } from "../../rules/life/change";
import type { History } from "../../rules/life/history";
import { ENTRY_KINDS, type Entry } from "../../rules/life/journal";
import {
  ArrayField,
  choice,
  count,
  listOf,
  optionalNumber,
  record,
  SchemaField,
  StringField,
  text,
  time,
  whole,
} from "../fields";

const { TypedObjectField } = foundry.data.fields;

function entryField() {
  return new SchemaField({
    order: count(),
    /** The unlinked token whose entry it is, since a token also sees its world actor's. Null if that is not known. */
    token: new StringField({ required: true, nullable: true, blank: true, initial: null }),
    kind: choice(ENTRY_KINDS, "effect"),
    origin: text(),
    follows: text(),
    from: text(),
    by: text(),
    time: time(),
    hpAfter: whole(),
    change: record<Change>(),
  });
}

/** Foundry sends an array whole whenever it changes. What grows with play is keyed, so a blow sends only its own part. */
export function historyField() {
  return new SchemaField({
    journal: new TypedObjectField(entryField()),
    applied: new TypedObjectField(new ArrayField(text())),
    undone: new ArrayField(text()),
    leftAt: optionalNumber(),
    doom: new SchemaField(
      { cause: text(), source: text(), time: time() },
      { required: true, nullable: true, initial: null },
    ),
    settled: listOf({ combat: text(), round: count() }),
    pastHelp: new StringField({ required: true, nullable: true, blank: true, initial: null }),
  });
}

export type StoredEntry = Omit<Entry, "id"> & { order: number; token: string | null };
export type StoredHistory = Omit<History, "journal"> & { journal: Record<string, StoredEntry> };

/**
 * The entries of one world actor or one token, oldest first. A token cannot remove a key that its world
 * actor has, so an entry that was undone may still be stored.
 */
export function entriesOf({ journal, undone }: StoredHistory, tokenId: string): Entry[] {
  return Object.entries(journal)
    .filter(([id, { token }]) => (token ?? tokenId) === tokenId && !undone.includes(id))
    .sort(([, a], [, b]) => a.order - b.order)
    .map(([id, { order, token, ...entry }]) => ({ ...entry, id }));
}

/** The stored journal with this world actor's or token's entries replaced. */
export function withEntries(stored: StoredHistory, tokenId: string, entries: readonly Entry[]) {
  const others = Object.entries(stored.journal).filter(([, { token }]) => (token ?? tokenId) !== tokenId);
  let last = Math.max(0, ...Object.values(stored.journal).map(({ order }) => order));
  const own = entries.map(({ id, ...entry }): [string, StoredEntry] => {
    const { order, token } = stored.journal[id] ?? { order: ++last, token: tokenId };
    return [id, { ...entry, order, token }];
  });
  return Object.fromEntries([...others, ...own]);
}
