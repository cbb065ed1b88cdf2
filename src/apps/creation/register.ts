import type { Wishes } from "../../actions/creation-make";
import { grantSpells, levelUp, listenForLevels } from "../../actions/levels";
import { attempt } from "../../foundry/refusal";
import { t } from "../../foundry/text";

export { isBlank } from "../../actions/creation";
export { isLevelDue } from "../../actions/levels";

/** With no actor, the window makes a new one. */
export async function openCreation(actor?: Actor.Implementation): Promise<void> {
  await attempt(async () => (await import("./window")).show(actor));
}

export async function openLevelUp(actor: Actor.Implementation): Promise<void> {
  await attempt(async () => (await import("./level-up")).show(actor));
}

function addButton(directory: HTMLElement): void {
  if (!game.user.can("ACTOR_CREATE") || directory.querySelector(".gz-new-character")) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "gz-new-character";
  button.textContent = t("Creation.title");
  button.addEventListener("click", () => void openCreation());
  directory.querySelector(".header-actions")?.append(button);
}

export function registerCreation(): void {
  listenForLevels();
  Hooks.on("renderActorDirectory", (_directory, element) => addButton(element));
}

export const creationApi = {
  createCharacter: openCreation,
  rollCharacter: async (wishes?: Wishes) =>
    (await import("../../actions/creation-make")).rollCharacter(wishes),
  levelUp,
  grantSpells,
};
