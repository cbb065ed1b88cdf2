import { redrawEarlyCards, refresh, refreshTheFallen } from "../apps/chat/live";
import { CardModel } from "../models/cards/card";

export function listenForChat(): void {
  Hooks.once("ready", redrawEarlyCards);
  Hooks.on("updateActor", ({ uuid }) => refresh(uuid));
  Hooks.on("deleteActor", ({ uuid }) => refresh(uuid));
  Hooks.on("deleteToken", ({ uuid, actorId }) => refresh(`${uuid}.Actor.${actorId}`));
  Hooks.on("createChatMessage", ({ system }) => {
    if (system instanceof CardModel && system.lines.length) refresh(system.actor);
  });
  Hooks.on("updateCombat", refreshTheFallen);
  Hooks.on("deleteCombat", refreshTheFallen);
}
