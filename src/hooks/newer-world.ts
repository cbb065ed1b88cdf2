import { isDataKnown } from "../foundry/data-version";
import { warn } from "../foundry/refusal";
import { t } from "../foundry/text";

/** Stops every save that would lose what a newer release has stored. */
export function listenForNewerWorld(): void {
  const explain = foundry.utils.debounce(() => warn(t("Refusal.newerWorld")), 0);
  const allow = (isOurs = true) => {
    if (!isOurs || isDataKnown()) return true;
    explain();
    return false;
  };
  for (const type of ["Actor", "Item", "ActiveEffect"] as const) {
    for (const action of ["Create", "Update", "Delete"] as const)
      Hooks.on(`pre${action}${type}`, () => allow());
  }
  Hooks.on("preUpdateChatMessage", ({ type }) => allow(type !== "base"));
}
