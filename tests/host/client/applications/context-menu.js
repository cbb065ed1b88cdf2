import { deprecated, isV14 } from "../../common/strict.js";
import { element, html, raw } from "../dom.js";

/** An entry in one shape, whichever version's keys it has. The other version's keys are refused. */
function readEntry(entry) {
  const [own, other] = [
    ["label", "visible", "onClick"],
    ["name", "condition", "callback"],
  ][isV14() ? "slice" : "reverse"]();
  other.forEach((key, at) => key in entry && deprecated(`A context menu entry's "${key}"`, own[at]));
  const [label, visible = true, run] = own.map((key) => entry[key]);
  const icon =
    isV14() && entry.icon && !entry.icon.includes("<")
      ? html`<i class="${entry.icon}"></i>`
      : raw(entry.icon ?? "");
  return { label, visible, icon, run: (event, target) => (isV14() ? run(event, target) : run(target)) };
}

export const menuEntry = (label, visible, run) =>
  isV14()
    ? { label, visible, onClick: (event, target) => run(target) }
    : { name: label, condition: visible, callback: run };

const closeMenu = () => document.getElementById("context-menu")?.remove();
document.addEventListener("click", closeMenu);

export class ContextMenu {
  constructor(container, selector, menuItems, { eventName = "contextmenu", jQuery = !isV14() } = {}) {
    if (jQuery) deprecated("A ContextMenu that passes jQuery objects", "jQuery: false");
    this.menuItems = menuItems;
    menuItems.forEach(readEntry);
    container.addEventListener(eventName, (event) => {
      const target = event.target.closest(selector);
      if (!target) return;
      event.preventDefault();
      event.stopPropagation();
      this.#open(event, target);
    });
  }

  #open({ clientX, clientY }, target) {
    closeMenu();
    const entries = this.menuItems
      .map(readEntry)
      .filter(({ visible }) => (typeof visible === "function" ? visible(target) : visible));
    if (!entries.length) return;
    const menu = element(html`<nav id="context-menu"><menu class="context-items"></menu></nav>`);
    for (const { icon, label, run } of entries) {
      const item = element(
        html`<li class="context-item">${icon}<span>${game.i18n.localize(label)}</span></li>`,
      );
      item.addEventListener("click", (event) => run(event, target));
      menu.firstElementChild.append(item);
    }
    document.body.append(menu);
    menu.style.left = `${Math.min(clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(clientY, innerHeight - menu.offsetHeight)}px`;
  }
}
