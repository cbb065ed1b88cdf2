import { escaped } from "../../foundry/text";
import { listenForControls, type Controls } from "../shared/controls";

export function barButton(action: string, words: string, item = ""): string {
  return `<button type="button" data-action="${action}" data-item="${escaped(item)}">${escaped(words)}</button>`;
}

/** What each bar shows. One that would not change is left alone, and keeps the focus. */
const shown = new WeakMap<Element, string>();

interface Bar {
  className: string;
  label: string;
  buttons: string;
  controls: Controls;
}

/** Keeps a line of buttons in a combatant's row up to date. With no buttons there is no line. */
export function showBar(holder: Element, { className, label, buttons, controls }: Bar): void {
  let bar = holder.querySelector<HTMLElement>(`.${className}`);
  if (!buttons) return bar?.remove();
  if (!bar) {
    bar = holder.appendChild(document.createElement("div"));
    Object.assign(bar, { className: `grizzled gz-turn-bar ${className}`, role: "group", ariaLabel: label });
    listenForControls(bar, controls);
    // On the row itself, these would pan the map and open the sheet.
    for (const type of ["click", "dblclick"]) bar.addEventListener(type, (event) => event.stopPropagation());
  }
  if (shown.get(bar) !== buttons) bar.innerHTML = buttons;
  shown.set(bar, buttons);
}
