import { offerXp, rememberBeaten } from "../actions/party/combat-xp";
import { settleLoot } from "../actions/treasure/take";

/** A fight's XP and loot outlast the beaten who are taken off the map. */
export function listenForSpoils(): void {
  Hooks.on("deleteCombat", (combat) => void offerXp(combat));
  Hooks.on("preDeleteToken", (leaving) => rememberBeaten(({ token }) => token === leaving));
  Hooks.on("preDeleteToken", ({ actor }) => settleLoot(actor));
  Hooks.on("preDeleteCombatant", (leaving) => rememberBeaten((each) => each === leaving));
}
