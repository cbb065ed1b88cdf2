import { applyRow, reveal } from "../../actions/rolls/apply";
import { passCardTime } from "../../actions/party/time";
import { undo } from "../../actions/health/undo";
import { canRead } from "../../foundry/chat";
import { creatureAt, requireCreature } from "../../foundry/creatures";
import { attempt } from "../../foundry/refusal";
import { CardModel } from "../../models/cards/card";
import { InitiativeModel } from "../../models/cards/initiative";
import { dataOf, listenForControls, type Controls } from "../shared/controls";
import { dyingControls, dyingView, listenForTypedRolls } from "../shared/dying";
import { partialsLoaded, renderTemplate } from "../shared/templates";
import { drawTradeCard } from "../market/cards";
import { drawGreeting, drawSpoils } from "../party/cards";
import { watch } from "./live";
import { cardView } from "./view";

/** Fills a message's content for this viewer. */
export type Drawer = (message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>;

const drawers = new Map<string, Drawer>([
  ["offer", (...args) => drawTradeCard(...args)],
  ["receipt", (...args) => drawTradeCard(...args)],
  ["spoils", (...args) => drawSpoils(...args)],
  ["greeting", (_message, content) => drawGreeting(content)],
]);

function cardControls(message: ChatMessage.Implementation, card: CardModel): Controls {
  const row = (control: HTMLElement) => Number(dataOf(control, "row"));
  return {
    ...dyingControls(() => requireCreature(card.actor)),
    apply: (control) =>
      applyRow(message, row(control), {
        scale: Number(control.dataset.scale ?? 1),
        resist: control.dataset.resist ?? "",
      }),
    applyAll: async () => {
      // One at a time, so that the news comes in the card's order. A refusal for one does not stop the rest.
      for (const index of cardView(message, card).all?.rows ?? [])
        await attempt(() => applyRow(message, index));
    },
    undoRow: (control) =>
      undo(requireCreature(card.rows[row(control)]?.target ?? ""), dataOf(control, "entry")),
    undo: (control) => undo(requireCreature(card.actor), dataOf(control, "entry")),
    reveal: () => reveal(message),
    passTime: () => passCardTime(message),
  };
}

async function drawRoll(message: ChatMessage.Implementation, card: CardModel, content: HTMLElement) {
  const view = cardView(message, card);
  const actor = creatureAt(card.actor);
  watch(message, card, view);
  const dying = actor && (await dyingView(actor, card.pending, !!view.prompts));
  content.innerHTML = await renderTemplate("chat/card", { ...view, dying });
  listenForControls(content, cardControls(message, card));
  listenForTypedRolls(content);
}

export async function drawCard(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const { system, type } = message;
  const drawer = drawers.get(type);
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!content || !(drawer || system instanceof CardModel || system instanceof InitiativeModel)) return;
  await partialsLoaded;
  if (!canRead(message)) content.innerHTML = await renderTemplate("chat/hidden", {});
  else if (system instanceof CardModel) await drawRoll(message, system, content);
  else if (system instanceof InitiativeModel) {
    const { isGM } = game.user;
    const places = system.places
      .filter(({ hidden }) => isGM || !hidden)
      .map((place) => ({ ...place, bonus: isGM || !place.isMonster ? place.total - place.natural : 0 }));
    content.innerHTML = await renderTemplate("chat/initiative", { round: system.round, places });
  } else await drawer?.(message, content);
}
