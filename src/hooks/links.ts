import { addRollEntries } from "../apps/chat/roll-menu";
import { registerLinks } from "../apps/links/enricher";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** The typings lack it. */
      getChatMessageContextOptions: (log: object, entries: object[]) => void;
    }
  }
}

/** Inline links in text, and the entries in a plain roll's menu. */
export function listenForLinks(): void {
  registerLinks();
  Hooks.on("getChatMessageContextOptions", (_log, entries) => addRollEntries(entries));
}
