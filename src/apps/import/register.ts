import { lateScript } from "../../foundry/late-script";
import { attempt } from "../../foundry/refusal";
import { requireGM } from "../../writer/permissions";

/** The windows bring the importers with them, so they load only when they are opened. */
function loadWindows() {
  requireGM();
  return lateScript(import("./import-windows"));
}

export const openPasteMonster = async (): Promise<void> => (await loadWindows()).showPasteMonster();
export const openTables = async (): Promise<void> => (await loadWindows()).showTables();

/** Foundry wants a class at start, and only ever renders it. */
class TablesMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await attempt(openTables);
    return this;
  }
}

export function registerImporting(): void {
  game.settings.registerMenu("grizzled", "ownTables", {
    name: "GRIZZLED.OwnTables.name",
    label: "GRIZZLED.OwnTables.title",
    hint: "GRIZZLED.OwnTables.hint",
    icon: "gz-icon gz-icon-scroll-unfurled",
    type: TablesMenu,
    restricted: true,
  });
}
