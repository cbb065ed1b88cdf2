import type { CardData } from "../../../models/cards/card";

/** For the `gz-card-passages` partial: the paragraphs that this user may read. */
export function passagesView({ passages }: Pick<CardData, "passages">) {
  return passages.filter(({ secret }) => !secret || game.user.isGM);
}
