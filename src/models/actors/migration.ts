import type { History, Settled } from "../../rules/life/history";
import { JOURNAL_LENGTH, type Entry } from "../../rules/life/journal";
import type { StoredEntry, StoredHistory } from "./history";

/** A creature's history as data version 1 stored it, under `books`. */
interface Books {
  journal?: (Omit<Entry, "origin"> & { cause: string })[];
  applied?: string[];
  undone?: string[];
  settled?: Settled[];
}

function historyFrom({ journal = [], applied = [], undone = [], settled = [] }: Books): StoredHistory {
  const rows: History["applied"] = {};
  let pastHelp = null;
  for (const [card = "", row] of applied.map((each) => each.split("."))) {
    if (card === "pastHelp") pastHelp = row ?? "";
    else if (row && /^(?:\d+|time)$/.test(row)) (rows[card] ??= []).push(row);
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
export function migrateBooks(source: { books?: Books; history?: Partial<StoredHistory> }): void {
  if (!source.books) return;
  const { journal = {}, ...later } = source.history ?? {};
  // A token with books of its own had none of its world actor's entries.
  const since = Object.fromEntries(Object.entries(journal).filter(([, { token }]) => token !== null));
  const history = historyFrom(source.books);
  foundry.utils.mergeObject(history, { ...later, journal: since });
  const kept = Object.entries(history.journal)
    .filter(([id]) => !history.undone.includes(id))
    .sort(([, a], [, b]) => a.order - b.order)
    .filter(([, { token }], index, all) => token !== null || index >= all.length - JOURNAL_LENGTH);
  source.history = { ...history, journal: Object.fromEntries(kept) };
  delete source.books;
}
