import { offerXp, rememberBeaten } from "../../actions/spoils";
import { creatureAt } from "../../foundry/creatures";
import { attempt } from "../../foundry/refusal";
import { registerDrawer } from "../cards/draw";
import { addDirectoryButton } from "../directory-button";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "grizzled.greeted": boolean;
  }
}

const cards = () => import("./cards");
const macros = () => import("./macros");

type Macros = Awaited<ReturnType<typeof macros>>;

export async function openParty(): Promise<void> {
  await attempt(async () => (await import("./party-window")).show());
}

/** Foundry must be told at once whether the drop is ours. Anything else gets its usual macro. */
function takesDrop(dropped: object, slot: number, isLocked: boolean): boolean {
  const { type, uuid, actor, key }: Record<string, unknown> = { ...dropped };
  const [bearer = "", id = ""] = String(uuid).split(".Item.");
  const item = creatureAt(bearer)?.items.get(id);
  if (item ? !["weapon", "spell", "scroll"].includes(item.type) : type !== "grizzled.check") return false;
  if (!isLocked)
    void attempt(async () => {
      const { placeItem, placeCheck } = await macros();
      await (item ? placeItem(item, slot) : placeCheck(String(actor), String(key), slot));
    });
  return true;
}

export function registerDesk(): void {
  game.settings.register("grizzled", "greeted", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  registerDrawer("spoils", async (...args) => (await cards()).drawSpoils(...args));
  registerDrawer("greeting", async (_message, content) => (await cards()).drawGreeting(content));
  addDirectoryButton("Actor", { className: "gz-open-party", label: "Party.title", open: openParty });
  Hooks.on("hotbarDrop", ({ locked }, data, slot) => !takesDrop(data, slot, locked));
  Hooks.on("deleteCombat", (combat) => void offerXp(combat));
  Hooks.on("preDeleteToken", (leaving) => rememberBeaten(({ token }) => token === leaving));
  Hooks.on("preDeleteCombatant", (leaving) => rememberBeaten((each) => each === leaving));
  Hooks.on("createToken", (token, { keepId }, userId) => {
    // A token that keeps its id is not new: it is being imported, or its deletion undone.
    if (userId === game.user.id && !keepId && !token.actorLink)
      void attempt(async () => (await import("../../actions/monster-hp")).rollHpFor(token));
  });
  Hooks.once("ready", async () => {
    if (game.user.isActiveGM && !game.settings.get("grizzled", "greeted")) await (await cards()).greet();
  });
}

export const deskApi = {
  openParty,
  useItem: async (...args: Parameters<Macros["useItemAt"]>) => (await macros()).useItemAt(...args),
  useCheck: async (...args: Parameters<Macros["useCheckAt"]>) => (await macros()).useCheckAt(...args),
};
