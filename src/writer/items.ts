import type { Creature } from "../models/kinds";

export type ItemWrite = Creature["system"]["books"]["owed"][number];

const MARK = "flags.grizzled.written";

/** An update leaves its mark on the item. A copy of the actor, or a token made from it, is owed nothing. */
function outstanding(actor: Creature): ItemWrite[] {
  return actor.system.books.owed.filter(({ mark, action, id }) => {
    const item = actor.items.get(id);
    if (mark.slice(0, mark.lastIndexOf(".")) !== actor.uuid) return false;
    if (!item) return action === "create";
    return action === "update" ? foundry.utils.getProperty(item, MARK) !== mark : action === "delete";
  });
}

/** Only updates can show for good that they were made: an item that was added may later be deleted by hand. */
function needsClearing(actor: Creature): boolean {
  return actor.system.books.owed.some(({ action }) => action !== "update");
}

export function hasUnfinishedWrites(actor: Creature): boolean {
  return needsClearing(actor) || outstanding(actor).length > 0;
}

/** Makes those of the item writes listed on the actor that have not been made. Gives the items that are new. */
export async function finishItemWrites(actor: Creature): Promise<Item.Implementation[]> {
  const writes = foundry.utils.deepClone(outstanding(actor));
  const those = (action: ItemWrite["action"]) => writes.filter((write) => write.action === action);
  const updates = those("update").map(({ id, data, mark }) => ({ _id: id, system: data, [MARK]: mark }));
  const removed = those("delete").map(({ id }) => id);
  const added = those("create").map(({ data }) => data as Partial<Item.CreateData> as Item.CreateData);
  try {
    if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
    if (removed.length) await actor.deleteEmbeddedDocuments("Item", removed);
    return (added.length && (await actor.createEmbeddedDocuments("Item", added, { keepId: true }))) || [];
  } finally {
    // A write that Foundry or a module has turned down is not tried for ever.
    if (hasUnfinishedWrites(actor)) await actor.update({ system: { books: { owed: [] } } });
  }
}
