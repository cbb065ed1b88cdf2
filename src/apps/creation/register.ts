import { showCreation } from "./window";
import { showLevelUp } from "./level-up";
import { attempt, refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { addMenuEntry } from "../../foundry/versions";
import { isCharacter } from "../../models/kinds";

export { isBlank } from "../../actions/creation/creation";
export { isLevelDue } from "../../actions/creation/levels";

/** With no actor, the window makes a new one. */
export async function openCreation(actor?: Actor.Implementation): Promise<void> {
  await attempt(() => showCreation(actor));
}

export async function openLevelUp(actor: Actor.Implementation): Promise<void> {
  await attempt(() => showLevelUp(actor));
}

/** The sheet offers a level only when the XP is there. */
export function addGrantEntry(entries: object[]): void {
  const actorAt = ({ dataset }: HTMLElement) => game.actors.get(dataset.entryId ?? "");
  addMenuEntry(entries, {
    label: t("Level.grant"),
    icon: "gz-icon gz-icon-upgrade",
    visible: (row) => game.user.isGM && isCharacter(actorAt(row)),
    run: (row) => attempt(() => openLevelUp(actorAt(row) ?? refuse("actorGone"))),
  });
}
