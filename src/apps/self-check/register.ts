import { lateScript } from "../../foundry/late-script";
import { attempt } from "../../foundry/refusal";

/** Foundry wants a class at start, and only ever renders it. */
class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await attempt(async () => (await lateScript(import("./self-check"))).openSelfCheck());
    return this;
  }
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
