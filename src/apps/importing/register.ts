import { attempt, refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";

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

function addPasteButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".gz-paste-monster")) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "gz-paste-monster";
  button.textContent = t("Paste.monster.title");
  button.addEventListener("click", () => void openPasteMonster());
  directory.querySelector(".header-actions")?.append(button);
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
  Hooks.on("renderActorDirectory", (_directory, element) => addPasteButton(element));
}
