import { isCreature, type Creature } from "../../models/kinds";
import { JOURNAL_LENGTH } from "../../rules/life/journal";

const KEPT = 200;

export function undoneEntries(actor: Creature | undefined): string[] {
  return actor?.flags.grizzled?.undone ?? [];
}

/** The entries that left a journal, but for the oldest, which new ones may have pushed out. */
export function takenBack(before: readonly string[], after: readonly string[]): string[] {
  const added = after.filter((id) => !before.includes(id)).length;
  const pushedOut = Math.max(0, before.length + added - JOURNAL_LENGTH);
  return before.slice(pushedOut).filter((id) => !after.includes(id));
}

/** An entry is gone from the journal whether it was undone or grew old. Cards must tell which, so the same write says. */
export function noteUndoing(): void {
  Hooks.on("preUpdateActor", (actor, changes) => {
    const journal: unknown = foundry.utils.getProperty(changes, "system.books.journal");
    if (!isCreature(actor) || !Array.isArray(journal)) return;
    const ids = (entries: { id: string }[]) => entries.map(({ id }) => id);
    const undone = takenBack(ids(actor.system.books.journal), ids(journal));
    if (!undone.length) return;
    const all = [...undoneEntries(actor), ...undone].slice(-KEPT);
    foundry.utils.setProperty(changes, "flags.grizzled.undone", all);
  });
}
