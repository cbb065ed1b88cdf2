import { CardModel } from "../../models/cards/card";
import { cardView } from "./view";

/** How each drawn card looked, and which cards show each actor's state. */
const drawn = new Map<string, string>();
const watchers = new Map<string, Set<string>>();
/** The chance of death is left off a card that is drawn before the game is ready. */
const early = new Set<ChatMessage.Implementation>();

export function redrawEarlyCards(): void {
  early.forEach(redraw);
  early.clear();
}

function redraw(message: ChatMessage.Implementation): void {
  // Core would draw a message that has been made private since, for whoever asks.
  if (!message.visible) return;
  // @ts-expect-error The typings for 13 leave ChatLog empty. Those for 14 have this, and dnd5e uses it on both.
  void ui.chat.updateMessage(message);
  // This reaches a card that is popped out.
  message.render();
}

export function watch(
  message: ChatMessage.Implementation,
  card: CardModel,
  view: { pending: unknown[] },
): void {
  const id = message.id ?? "";
  drawn.set(id, JSON.stringify(view));
  if (!game.ready && view.pending.length) early.add(message);
  const shown = [card.actor, ...card.rows.map(({ target }) => target)];
  for (const uuid of shown.filter(Boolean)) watchers.set(uuid, (watchers.get(uuid) ?? new Set()).add(id));
}

/** Draws again only those cards that would now look different. */
export function refresh(uuid: string): void {
  for (const id of watchers.get(uuid) ?? []) {
    const message = game.messages.get(id);
    if (!(message?.system instanceof CardModel)) {
      watchers.get(uuid)?.delete(id);
      drawn.delete(id);
      continue;
    }
    const view = JSON.stringify(cardView(message, message.system));
    if (view === drawn.get(id)) continue;
    drawn.set(id, view);
    redraw(message);
  }
}

export function refreshTheFallen(): void {
  for (const actor of game.actors)
    if (actor.statuses.has("bleeding") || actor.statuses.has("untended")) refresh(actor.uuid);
}
