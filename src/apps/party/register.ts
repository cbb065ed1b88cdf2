import { showParty } from "./party-window";
import { drawGreeting, drawSpoils, greet } from "./cards";
import { rollHpFor } from "../../actions/combat/monster-hp";
import { placeCheck, placeItem } from "../../actions/rolls/hotbar";
import { useCheckAt, useItemAt } from "./macros";
import { offerXp, rememberBeaten } from "../../actions/party/spoils";
import { creatureAt } from "../../foundry/creatures";
import { attempt } from "../../foundry/refusal";
import { registerDrawer } from "../chat/draw";
import { addDirectoryButton } from "../shared/directory-button";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "grizzled.greeted": boolean;
  }
}

export async function openParty(): Promise<void> {
  await attempt(() => showParty());
}

/** Foundry must be told at once whether the drop is ours. Anything else gets its usual macro. */
function takesDrop(dropped: object, slot: number, isLocked: boolean): boolean {
  const { type, uuid, actor, key }: Record<string, unknown> = { ...dropped };
  const [bearer = "", id = ""] = String(uuid).split(".Item.");
  const item = creatureAt(bearer)?.items.get(id);
  if (item ? !["weapon", "spell", "scroll"].includes(item.type) : type !== "grizzled.check") return false;
  if (!isLocked)
    void attempt(async () => {
      await (item ? placeItem(item, slot) : placeCheck(String(actor), String(key), slot));
    });
  return true;
}

export function registerParty(): void {
  game.settings.register("grizzled", "greeted", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  registerDrawer("spoils", (...args) => drawSpoils(...args));
  registerDrawer("greeting", (_message, content) => drawGreeting(content));
  addDirectoryButton("Actor", { className: "gz-open-party", label: "Party.title", open: openParty });
  Hooks.on("hotbarDrop", ({ locked }, data, slot) => !takesDrop(data, slot, locked));
  Hooks.on("deleteCombat", (combat) => void offerXp(combat));
  Hooks.on("preDeleteToken", (leaving) => rememberBeaten(({ token }) => token === leaving));
  Hooks.on("preDeleteCombatant", (leaving) => rememberBeaten((each) => each === leaving));
  Hooks.on("createToken", (token, { keepId }, userId) => {
    // A token that keeps its id is not new: it is being imported, or its deletion undone.
    if (userId === game.user.id && !keepId && !token.actorLink) void attempt(() => rollHpFor(token));
  });
  Hooks.once("ready", async () => {
    if (game.user.isActiveGM && !game.settings.get("grizzled", "greeted")) await greet();
  });
}

export const partyApi = { openParty, useItem: useItemAt, useCheck: useCheckAt };
