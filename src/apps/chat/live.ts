import type { Card } from "./card";
import { cardFor } from "./registry";

type Message = ChatMessage.Implementation;

/** The context that each live card was last drawn from, as JSON. */
const drawn = new WeakMap<Message, Promise<string>>();
/** For each document's UUID, the ids of the drawn cards that show it. */
const shownOn = new Map<string, Set<string>>();

function redraw(message: Message): void {
  // Core would draw a message that has been made private since, for whoever asks.
  if (!message.visible) return;
  // @ts-expect-error The typings for 13 leave ChatLog empty. Those for 14 have this, and dnd5e uses it on both.
  void ui.chat.updateMessage(message);
  // This reaches a card that is popped out.
  message.render();
}

/** A card's context. If the card shows documents, it follows them from now on. */
export async function liveContext(message: Message, card: Card<unknown>): Promise<object> {
  const context = Promise.resolve(card.context({ message, data: message.system }));
  if (!card.shows) return context;
  for (const uuid of card.shows(message.system).filter(Boolean))
    shownOn.set(uuid, (shownOn.get(uuid) ?? new Set()).add(message.id ?? ""));
  // The caller gets any error. Here it only means that nothing was drawn.
  drawn.set(
    message,
    context.then(JSON.stringify, () => ""),
  );
  return context;
}

async function redrawIfChanged(message: Message): Promise<void> {
  const card = cardFor(message);
  if (!card) return;
  const before = drawn.get(message);
  const now = await liveContext(message, card);
  if (JSON.stringify(now) !== (await before)) redraw(message);
}

/** Draws again those cards that show any of the documents, and would now look different. */
export function refreshCardsOf(uuids: Iterable<string>): void {
  const messages = new Set<Message>();
  for (const uuid of uuids) {
    for (const id of shownOn.get(uuid) ?? []) {
      const message = game.messages.get(id);
      if (message) messages.add(message);
      else shownOn.get(uuid)?.delete(id);
    }
  }
  for (const message of messages) void redrawIfChanged(message);
}

export function refreshAllCards(): void {
  refreshCardsOf(shownOn.keys());
}
