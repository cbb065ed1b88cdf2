import { announceChange, CHANGES } from "../apps/shared/changes";
import { redrawSheets } from "../apps/shared/redraw";
import { keepKeysInControls } from "../foundry/keyboard";
import { isCreature, itemsOf } from "../models/kinds";
import { curePenalty } from "../rules/magic/tiers";

function hasCure(document: foundry.abstract.Document.Any): boolean {
  return (
    document instanceof Actor.implementation &&
    isCreature(document) &&
    itemsOf(document, "spell").some(({ system }) => curePenalty(system) > 0)
  );
}

export function listenForWindows(): void {
  for (const hook of CHANGES) Hooks.on(hook, (document: unknown) => announceChange(hook, document));

  // Locks and the time left on things follow the turn and the clock, which are not on the actor.
  const redrawActorSheets = foundry.utils.debounce(
    () => redrawSheets(({ documentName }) => documentName === "Actor"),
    0,
  );
  for (const hook of ["updateCombat", "deleteCombat", "updateWorldTime"] as const)
    Hooks.on(hook, () => redrawActorSheets());

  // The odds of a cure depend on its patient.
  const redrawHealers = foundry.utils.debounce(() => redrawSheets(hasCure), 0);
  Hooks.on("targetToken", (user) => void (user === game.user && redrawHealers()));
  Hooks.on(
    "updateActor",
    (_actor, changes) => void (foundry.utils.hasProperty(changes, "system.repeats") && redrawHealers()),
  );

  Hooks.on("renderApplicationV2", (_application: unknown, element: HTMLElement) =>
    keepKeysInControls(element),
  );
  Hooks.on("renderChatMessageHTML", (_message, element) => keepKeysInControls(element));
}
