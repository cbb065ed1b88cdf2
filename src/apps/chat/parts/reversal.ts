import { undoCard } from "../../../actions/health/undo";
import { reversalIn } from "../../../models/cards/reversal";
import type { Controls } from "../../shared/controls";
import type { Posted } from "../card";

/** For the `gz-card-reversal` partial: the GM's Undo for all that a card's operation did. */
export function reversalView(message: ChatMessage.Implementation) {
  const reversal = reversalIn(message);
  return { canUndoAll: game.user.isGM && reversal?.isUndone === false, isAllUndone: !!reversal?.isUndone };
}

export const REVERSAL_BUTTONS: Controls<Posted<unknown>> = {
  undoAll() {
    return undoCard(this.message);
  },
};
