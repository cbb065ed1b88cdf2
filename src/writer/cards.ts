import type { Audience } from "../foundry/chat";
import { isHidden, publicNameOf } from "../foundry/creatures";
import { inertHtml } from "../foundry/inert-html";
import type { CardData } from "../models/cards/card";
import type { Creature } from "../models/kinds";

export const ROLL_CARD_TYPES = ["check", "attack", "cast", "notice", "injury"] as const;
export type CardType = (typeof ROLL_CARD_TYPES)[number];
export type CardSum = CardData["sums"][number];
export type CardRow = CardData["rows"][number];

export interface Posting {
  audience?: Audience;
  rolls?: Roll[];
}

/** A blind card may be revealed, so only a plain whisper names a hidden speaker. */
function speakerFor(actor: Creature, audience?: Audience) {
  const isPrivate = !!audience?.whisper.length && !audience.blind;
  if (isHidden(actor) && !isPrivate) return { alias: publicNameOf(actor) };
  return ChatMessage.implementation.getSpeaker({ actor, token: actor.token ?? undefined });
}

/** The content holds only the title, for logs and exports. Each client draws the card from its data. */
export function cardData(
  type: CardType,
  actor: Creature | null,
  card: Partial<CardData>,
  posting: Posting = {},
) {
  return {
    type,
    speaker: actor ? speakerFor(actor, posting.audience) : undefined,
    content: `<p>${inertHtml(card.title ?? "")}</p>`,
    rolls: (posting.rolls ?? []).map((roll) => JSON.stringify(roll)),
    sound: posting.rolls?.length ? CONFIG.sounds.dice : undefined,
    system: { actor: actor?.uuid ?? "", ...card },
    ...posting.audience,
  };
}

/** For a card that changes nothing. One that tells of a change goes with its operation, by `tx.post`. */
export function postCard(...card: Parameters<typeof cardData>) {
  return ChatMessage.implementation.create(cardData(...card));
}
