import { CardModel } from "../../models/cards/card";

type Message = ChatMessage.Implementation;

/** For each actor's UUID, the ids of the cards that tell what happened to them, oldest first. */
let notices: Map<string, string[]> | undefined;

/** The UUID of whom a card tells what happened to, if it does. */
export function subjectOf({ system }: Message): string | undefined {
  return system instanceof CardModel && system.lines.length ? system.actor : undefined;
}

export function indexNotice(message: Message): void {
  const uuid = subjectOf(message);
  if (!notices || !uuid) return;
  const ids = notices.get(uuid) ?? [];
  ids.push(message.id ?? "");
  notices.set(uuid, ids);
}

/** The log is read once, at the first call. */
export function isNewestNotice(message: Message): boolean {
  if (!notices) {
    notices = new Map();
    for (const each of game.messages) indexNotice(each);
  }
  const ids = notices.get(subjectOf(message) ?? "") ?? [];
  while (ids.length && !game.messages.has(ids.at(-1) ?? "")) ids.pop();
  return ids.at(-1) === message.id;
}
