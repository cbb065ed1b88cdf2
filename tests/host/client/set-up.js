import { mergeObject } from "../common/utils.js";

const keyOf = (entry) => entry.system?.key ?? entry.flags?.[game.system.id]?.key;

/** The index entry, in any pack, of the content with this key. */
export async function findInPacks(key, documentName) {
  for (const pack of game.packs.filter((one) => !documentName || one.documentName === documentName)) {
    const index = await pack.getIndex({ fields: ["system.key", `flags.${game.system.id}.key`] });
    const entry = index.find((one) => keyOf(one) === key);
    if (entry) return entry;
  }
  throw new Error(`No pack holds ${documentName ?? "anything"} with the key "${key}".`);
}

async function packData(key, documentName) {
  const { uuid } = await findInPacks(key, documentName);
  return game.items.fromCompendium(await fromUuid(uuid), { clearFolder: true });
}

/** Each item is a key, `{ from: key, ...changes }`, or the item's own data. */
async function itemData(items) {
  const data = [];
  for (const item of items) {
    const { from, ...changes } = typeof item === "string" ? { from: item } : item;
    data.push(from ? mergeObject(await packData(from, "Item"), changes) : changes);
  }
  return data;
}

export async function addItems(actor, items) {
  return actor.createEmbeddedDocuments("Item", await itemData(items));
}

/** Creates an actor from its data, or `from` a pack. The first of its `owners` gets it as their character. */
export async function createActor({ from, items = [], owners = [], ...data }) {
  const ownership = Object.fromEntries(owners.map((id) => [id, 3]));
  const base = from ? await packData(from, "Actor") : { name: data.type };
  const all = [...(base.items ?? []), ...(await itemData(items))];
  const actor = await Actor.create(mergeObject(mergeObject(base, { ownership, items: all }), data));
  const user = game.users.get(owners[0]);
  if (user && !user.character) await user.update({ character: actor.id });
  return actor;
}

/** Places a token on a square, by default the next one along. */
export async function createToken(actor, { column, row, ...data } = {}) {
  const { tokens, grid } = canvas.scene;
  const at = {
    x: (column ?? 1 + (tokens.size % 12)) * grid.size,
    y: (row ?? 1 + Math.floor(tokens.size / 12)) * grid.size,
  };
  const token = await actor.getTokenDocument({ ...at, ...data });
  // It comes as an undone deletion does, so a system leaves it as it is given.
  const kept = { ...token.toObject(), _id: foundry.utils.randomID() };
  return TokenDocument.create(kept, { parent: canvas.scene, keepId: true, isUndo: true });
}
