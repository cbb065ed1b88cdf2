import { isOneOf, SCORES, type Score } from "../../rules/common/vocabulary";

interface Arranging {
  /** Picks a score up, or swaps it with the one that was picked up. */
  pick(score: Score): void;
  swap(from: Score, to: Score): void;
}

const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function scoreAt({ target }: Event): Score | undefined {
  const score = (target as Element).closest("[data-score]")?.getAttribute("data-score");
  return isOneOf(SCORES, score) ? score : undefined;
}

/** Scores change places by a drag or by the keyboard, as well as by two clicks. */
export function listenForArranging(root: HTMLElement, { pick, swap }: Arranging): void {
  let dragged: Score | undefined;
  root.addEventListener("keydown", (event) => {
    const score = scoreAt(event);
    const step = ARROWS[event.key];
    if (!score || !(step || event.key === "Enter" || event.key === " ")) return;
    // Foundry would move a token or pause the game.
    event.preventDefault();
    event.stopPropagation();
    if (step) swap(score, SCORES[SCORES.indexOf(score) + step] ?? score);
    else pick(score);
  });
  root.addEventListener("dragstart", (event) => {
    dragged = scoreAt(event);
    if (dragged) event.dataTransfer?.setData("text/plain", "{}");
  });
  root.addEventListener("dragend", () => (dragged = undefined));
  root.addEventListener("dragover", (event) => {
    if (dragged && scoreAt(event)) event.preventDefault();
  });
  root.addEventListener("drop", (event) => {
    const score = scoreAt(event);
    if (!dragged) return;
    event.preventDefault();
    if (score) swap(dragged, score);
  });
}
