/** Foundry lets a GM log in twice, and makes both tabs the active GM. Of those, the one last used leads. */

let tab = "";
let hasYielded = false;

/** Whether this client is the one that carries out the consequences of play. */
export function leads(): boolean {
  return game.user.isActiveGM && !hasYielded;
}

/** Tells this user's other tabs to stand back. It comes back after any write of theirs that was under way. */
export function claimLead(): Promise<unknown> {
  hasYielded = false;
  tab = foundry.utils.randomID();
  return game.user.update({ flags: { grizzled: { tab } } });
}

/** `reclaim` is called when a tab that stood back is used again. */
export function listenForOtherTabs(reclaim: () => void): void {
  Hooks.on("updateUser", (user, changed) => {
    const claimed = foundry.utils.getProperty(changed, "flags.grizzled.tab");
    if (user.isSelf && claimed) hasYielded = claimed !== tab;
  });
  for (const type of ["focus", "pointerdown", "keydown"])
    window.addEventListener(type, () => hasYielded && reclaim(), true);
}
