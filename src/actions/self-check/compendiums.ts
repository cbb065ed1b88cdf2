import { loadTable } from "../../foundry/tables";
import { TABLE_KEYS } from "../../rules/common/tables";
import { same } from "./expect";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

export function ownPacks(): Pack[] {
  return game.packs.filter(({ metadata }) => metadata.packageName === game.system.id);
}

/** A document that Foundry finds invalid is in the index, and is left out of what loads. */
export async function loadPack(pack: Pack): Promise<void> {
  const listed = pack.index.size;
  same("index.size > 0", listed > 0, true);
  same("getDocuments().length", (await pack.getDocuments()).length, listed);
}

export async function readTables(): Promise<void> {
  for (const key of TABLE_KEYS) same(`${key}: rows.length > 0`, (await loadTable(key)).rows.length > 0, true);
}
