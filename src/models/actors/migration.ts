import type { History, Settled } from "../../rules/life/history";
import { JOURNAL_LENGTH, type Entry } from "../../rules/life/journal";
import { ArrayField, listOf, record, SchemaField, text } from "../fields";
import type { StoredEntry, StoredHistory } from "./history";

/** A creature's history as data version 1 stored it, under `books`. */
interface Books {
  journal?: (Omit<Entry, "origin"> & { cause: string })[];
  applied?: string[];
  undone?: string[];
  settled?: Settled[];
  owed?: object[];
}

/** What data version 1 may have been in the middle of. Only the upgrade reads it, and nothing writes it. */
export function unfinishedField() {
  return new SchemaField({
    owed: listOf({ mark: text(), action: text(), id: text(), data: record<Record<string, unknown>>() }),
    /** The ids of the requests and purchases that had reached this actor. */
    deals: new ArrayField(text()),
  });
}

const ROW = /^[^.]+\.(?:\d+|time)$/;

function historyFrom({ journal = [], applied = [], undone = [], settled = [] }: Books): StoredHistory {
  const rows: History["applied"] = {};
  let pastHelp = null;
  for (const origin of applied) {
    const [card = "", row = ""] = origin.split(".");
    if (card === "pastHelp") pastHelp = row;
    else if (ROW.test(origin)) (rows[card] ??= []).push(row);
  }
  const entries = journal.map(({ id, cause, ...entry }, index): [string, StoredEntry] => [
    id,
    { ...entry, origin: cause, order: index + 1, token: null },
  ]);
  return { journal: Object.fromEntries(entries), applied: rows, undone, settled, pastHelp };
}

/**
 * Version 1 to 2. The server keeps `books` and has later updates beside it, as does a token's delta, so
 * whatever `history` holds is laid over the old, and what has since left the journal is left out again.
 */
export function migrateBooks(source: {
  books?: Books;
  history?: Partial<StoredHistory>;
  unfinished?: object;
}): void {
  if (!source.books) return;
  const { journal = {}, undone = [], settled = [], ...later } = source.history ?? {};
  // A token with books of its own had none of its world actor's entries.
  const since = Object.fromEntries(Object.entries(journal).filter(([, { token }]) => token !== null));
  const history = historyFrom(source.books);
  foundry.utils.mergeObject(history, { ...later, journal: since });
  // A token sees its world actor's lists too, and those must not hide its own.
  history.undone = [...new Set([...history.undone, ...undone])];
  history.settled = [
    ...history.settled.filter((old) => !settled.some(({ combat }) => combat === old.combat)),
    ...settled,
  ];
  const { owed = [], applied = [] } = source.books;
  source.unfinished = { owed, deals: applied.filter((each) => !ROW.test(each)) };
  const kept = Object.entries(history.journal)
    .filter(([id]) => !history.undone.includes(id))
    .sort(([, a], [, b]) => a.order - b.order)
    .filter(([, { token }], index, all) => token !== null || index >= all.length - JOURNAL_LENGTH);
  source.history = { ...history, journal: Object.fromEntries(kept) };
  delete source.books;
}
