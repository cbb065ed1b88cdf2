import { noteError } from "../apps/self-check/errors";
import { hush } from "../apps/self-check/flag";
import { sweepAbandoned } from "../apps/self-check/register";

export function listenForSelfCheck(): void {
  Hooks.on("error", (...told) => noteError(told[1]));
  // The active GM posts the notice of a blow, and may not be the one who runs the check.
  Hooks.on("preCreateChatMessage", hush);
  Hooks.on("userConnected", () => void sweepAbandoned(false));
  Hooks.once("ready", () => void sweepAbandoned(true));
}
