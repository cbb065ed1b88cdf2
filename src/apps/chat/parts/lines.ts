import { mayUndo, undo } from "../../../actions/health/undo";
import { creatureAt, requireCreature } from "../../../foundry/creatures";
import type { CardData } from "../../../models/cards/card";
import { dataOf, type Controls } from "../../shared/controls";
import type { Posted } from "../card";
import { knowsNumbersOf } from "./sums";

type Lines = Pick<CardData, "actor" | "lines">;

/** For the `gz-card-lines` partial: what happened to the actor, and what of it can be undone. */
export function linesView(card: Lines) {
  const actor = creatureAt(card.actor);
  const knows = knowsNumbersOf(card.actor);
  const undone = actor?.system.history.undone ?? [];
  return card.lines.map(({ key, text, figures, entry }, index) => {
    const isFirst = card.lines.findIndex((line) => line.entry === entry) === index;
    return {
      key,
      text,
      isUndone: undone.includes(entry),
      figures: knows ? figures : "",
      undo: actor && isFirst && mayUndo(actor, entry) ? entry : "",
    };
  });
}

export const LINE_BUTTONS: Controls<Posted<Lines>> = {
  undo(control) {
    return undo(requireCreature(this.data.actor), dataOf(control, "entry"));
  },
};
