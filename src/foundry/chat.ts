import type { Mode } from "./versions";

export interface Audience {
  whisper: string[];
  blind: boolean;
}

export function gmIds(): string[] {
  return game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
}

/** A mode sets just these two fields, in both versions. */
export function audienceFor(mode: Mode): Audience {
  if (mode === "public") return { whisper: [], blind: false };
  return { whisper: mode === "self" ? [game.user.id] : gmIds(), blind: mode === "blind" };
}

/** Who may hear of what follows from a card: those who could read it. */
export function audienceOf({ whisper, author }: ChatMessage.Implementation): Audience {
  const hearers = whisper.length ? [...whisper, author?.id].filter((id) => typeof id === "string") : [];
  return { whisper: [...new Set(hearers)], blind: false };
}

/** A blind message without dice has been seen to show its content to its author, so that is checked too. */
export function canRead(message: ChatMessage.Implementation): boolean {
  return message.isContentVisible && (!message.blind || game.user.isGM);
}
