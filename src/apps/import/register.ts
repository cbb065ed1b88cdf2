import { attempt, refuse } from "../../foundry/refusal";

/** The windows bring the importers with them, so they load only when they are opened. */
async function open(load: () => Promise<{ show(): Promise<unknown> }>): Promise<void> {
  await attempt(async () => (game.user.isGM ? (await load()).show() : refuse("gmOnly")));
}

export const openPasteMonster = (): Promise<void> => open(() => import("./monster-window"));
export const openTables = (): Promise<void> => open(() => import("./tables-window"));

/** Foundry wants a class at start, and only ever renders it. */
class TablesMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await openTables();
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
