import { showCreation } from "./window";
import { showLevelUp } from "./level-up";
import { rollCharacter } from "../../actions/creation/make";
import { grantSpells, levelUp, listenForLevels } from "../../actions/creation/levels";
import { attempt, refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { addMenuEntry } from "../../foundry/versions";
import { isCharacter } from "../../models/kinds";
import { addDirectoryButton } from "../shared/directory-button";

export { isBlank } from "../../actions/creation/creation";
export { isLevelDue } from "../../actions/creation/levels";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** The typings lack it. */
      getActorContextOptions: (directory: object, entries: object[]) => void;
    }
  }
}

/** With no actor, the window makes a new one. */
export async function openCreation(actor?: Actor.Implementation): Promise<void> {
  await attempt(() => showCreation(actor));
}

export async function openLevelUp(actor: Actor.Implementation): Promise<void> {
  await attempt(() => showLevelUp(actor));
}

/** The sheet offers a level only when the XP is there. */
function addGrantEntry(entries: object[]): void {
  const actorAt = ({ dataset }: HTMLElement) => game.actors.get(dataset.entryId ?? "");
  addMenuEntry(entries, {
    label: t("Level.grant"),
    icon: "gz-icon gz-icon-upgrade",
    visible: (row) => game.user.isGM && isCharacter(actorAt(row)),
    run: (row) => attempt(() => openLevelUp(actorAt(row) ?? refuse("actorGone"))),
  });
}

export function registerCreation(): void {
  Hooks.on("getActorContextOptions", (_directory, entries) => addGrantEntry(entries));
  listenForLevels();
  addDirectoryButton("Actor", {
    className: "gz-new-character",
    label: "Creation.title",
    open: openCreation,
    isShown: () => game.user.can("ACTOR_CREATE"),
  });
}

export const creationApi = {
  createCharacter: openCreation,
  rollCharacter,
  levelUp,
  grantSpells,
};
