import { noteError } from "../apps/self-check/errors";
import { whisperToRunner } from "../actions/self-check/temporary";
import { removeAbandoned } from "../actions/self-check/clean-up";

export function listenForSelfCheck(): void {
  Hooks.on("error", (...told) => noteError(told[1]));
  // The active GM posts the notice of a blow, and may not be the one who runs the check.
  Hooks.on("preCreateChatMessage", whisperToRunner);
  Hooks.on("userConnected", () => void removeAbandoned(false));
  Hooks.once("ready", () => void removeAbandoned(true));
}
