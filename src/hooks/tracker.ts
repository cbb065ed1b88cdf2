import { addMonsterMenu, decorateTracker, refreshTrackerRows } from "../apps/tracker/tracker";

export function listenForTracker(): void {
  Hooks.on("renderCombatTracker", (tracker, element) => decorateTracker(tracker, element));
  Hooks.on("getCombatTrackerContextOptions", (_tracker, entries) => addMonsterMenu(entries));
  Hooks.on(
    "updateToken",
    (token, changed) => void ("hidden" in changed && token.inCombat && ui.combat.render()),
  );
  Hooks.on("updateActor", (actor) => refreshTrackerRows(actor));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(
      hook,
      ({ type, actor }: Item.Implementation) => void (type === "weapon" && refreshTrackerRows(actor)),
    );
}
