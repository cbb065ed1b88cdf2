import { offerXp, rememberBeaten } from "../actions/party/combat-xp";

/** A fight's XP counts the beaten who were taken off the map before it ended. */
export function listenForSpoils(): void {
  Hooks.on("deleteCombat", (combat) => void offerXp(combat));
  Hooks.on("preDeleteToken", (leaving) => rememberBeaten(({ token }) => token === leaving));
  Hooks.on("preDeleteCombatant", (leaving) => rememberBeaten((each) => each === leaving));
}
