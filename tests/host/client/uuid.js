import { DOCUMENT_TYPES } from "../common/document-types.js";

export function parseUuid(uuid, { relative } = {}) {
  if (typeof uuid !== "string" || !uuid) return null;
  if (uuid.startsWith(".") && relative) {
    const tail = uuid.slice(1).split(".");
    const sibling = relative.uuid.split(".").slice(0, -1);
    return parseUuid([...(tail.length === 1 ? sibling : [relative.uuid]), ...tail].join("."));
  }
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" && parts.splice(0, 3).slice(1).join(".");
  const [primaryType, primaryId, ...embedded] = parts;
  const key = DOCUMENT_TYPES[primaryType]?.collection;
  const collection = pack ? game.packs.get(pack) : key && game[key];
  return { uuid, collection, primaryType, primaryId, embedded, type: parts.at(-2), id: parts.at(-1) };
}

function descend(document, [type, id, ...rest]) {
  if (!document || !type) return document ?? null;
  const isTokenActor = document.documentName === "Token" && type === "Actor";
  return descend(isTokenActor ? document.actor : document.getEmbeddedDocument(type, id), rest);
}

export async function fromUuid(uuid, options) {
  const { collection, primaryId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  return descend(
    collection.index ? await collection.getDocument(primaryId) : collection.get(primaryId),
    embedded,
  );
}

/** For a pack this gives only the index entry, as Foundry does whenever its cache has lapsed. */
export function fromUuidSync(uuid, { strict = true, ...options } = {}) {
  const { collection, primaryId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  if (!collection.index) return descend(collection.get(primaryId), embedded);
  if (embedded.length && strict)
    throw new Error(`${uuid} is embedded in a pack, and cannot be read synchronously.`);
  return embedded.length ? null : (collection.index.get(primaryId) ?? null);
}
