import { tellItemPiles } from "../foundry/item-piles";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
    }
  }
}

export function listenForModules(): void {
  Hooks.once("item-piles-ready", tellItemPiles);
}
