import { ITEM_PACKS, packNamed } from "../../foundry/packs";
import { loadTable } from "../../foundry/tables";
import { TABLE_KEYS } from "../../rules/common/tables";
import { same } from "./expect";

export const PACKS = [...ITEM_PACKS, "hazards", "monsters", "hirelings", "tables", "rules"] as const;

/** A document that Foundry finds invalid is in the index, and is left out of what loads. */
export async function loadPack(name: (typeof PACKS)[number]): Promise<void> {
  const pack = packNamed(name);
  const listed = pack.index.size;
  same("index.size > 0", listed > 0, true);
  same("getDocuments().length", (await pack.getDocuments()).length, listed);
}

export async function readTables(): Promise<void> {
  for (const key of TABLE_KEYS) same(`${key}: rows.length > 0`, (await loadTable(key)).rows.length > 0, true);
}
