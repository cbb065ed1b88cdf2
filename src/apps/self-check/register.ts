import { countOf, leftovers } from "./flag";

/** Foundry wants a class at start, and only ever renders it. */
class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./window")).show();
    return this;
  }
}

/** Clears up after a check whose GM has left, or has just come back from a reload. */
export async function sweepAbandoned(reloaded: boolean): Promise<void> {
  const isOver = (runner: string) => !game.users.get(runner)?.active || (reloaded && runner === game.user.id);
  if (game.user.isActiveGM && countOf(leftovers(isOver))) await (await import("./sweep")).sweep(isOver);
}

export function registerSelfCheck(): void {
  game.settings.registerMenu("grizzled", "selfCheck", {
    name: "GRIZZLED.SelfCheck.title",
    label: "GRIZZLED.SelfCheck.open",
    hint: "GRIZZLED.SelfCheck.hint",
    icon: "gz-icon gz-icon-magnifying-glass",
    type: SelfCheckMenu,
    restricted: true,
  });
}
