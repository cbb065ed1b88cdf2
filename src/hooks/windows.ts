import { announceChange, CHANGES } from "../apps/shared/changes";
import { redrawSheets } from "../apps/shared/redraw";
import { keepKeysInControls } from "../foundry/keyboard";

export function listenForWindows(): void {
  for (const hook of CHANGES) Hooks.on(hook, (document: unknown) => announceChange(hook, document));

  // Locks and the time left on things follow the turn and the clock, which are not on the actor.
  const redrawActorSheets = foundry.utils.debounce(
    () => redrawSheets(({ documentName }) => documentName === "Actor"),
    0,
  );
  for (const hook of ["updateCombat", "deleteCombat", "updateWorldTime"] as const)
    Hooks.on(hook, () => redrawActorSheets());

  Hooks.on("renderApplicationV2", (_application: unknown, element: HTMLElement) =>
    keepKeysInControls(element),
  );
  Hooks.on("renderChatMessageHTML", (_message, element) => keepKeysInControls(element));
}
