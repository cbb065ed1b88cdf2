import type { Making } from "../../actions/creation/make";
import { trade } from "../../rules/character/creation/goods";
import { isFound } from "../shared/search";

/** The shop is long, so it is drawn once and then changed in place. */
export function markPrices(root: HTMLElement, { draft, stock }: Making): void {
  for (const button of root.querySelectorAll<HTMLButtonElement>("[data-edit=buy]"))
    button.ariaDisabled = String(!trade(draft, stock.wares, button.value, 1));
}

export function searchShop(root: HTMLElement, typed: string): void {
  let found = false;
  for (const shelf of root.querySelectorAll<HTMLElement>(".gz-make-shelf")) {
    const rows = [...shelf.querySelectorAll("li")];
    for (const row of rows) row.hidden = !isFound(typed, `${shelf.dataset.shelf} ${row.dataset.name}`);
    shelf.hidden = rows.every(({ hidden }) => hidden);
    found ||= !shelf.hidden;
  }
  root.querySelector(".gz-make-nothing")?.toggleAttribute("hidden", found);
  setTabStop(root);
}

function shownWares(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(".gz-make-shelf li:not([hidden]) button")];
}

/** The list is one stop for the Tab key, and the arrow keys move within it. */
function setTabStop(root: HTMLElement, stop = shownWares(root)[0]): void {
  for (const button of root.querySelectorAll<HTMLElement>("[data-edit=buy]"))
    button.tabIndex = button === stop ? 0 : -1;
}

export function listenForBrowsing(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const { key } = event;
    const target = event.target as HTMLElement;
    const step = Number(key === "ArrowDown") - Number(key === "ArrowUp");
    if (!step || !target.closest(".gz-make-shop")) return;
    event.preventDefault();
    event.stopPropagation();
    const wares = shownWares(root);
    const next = wares[wares.indexOf(target) + step];
    if (next) setTabStop(root, next);
    next?.focus();
  });
}
