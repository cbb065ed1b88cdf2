import { useItem } from "../shared/rolls";
import { reload, reloadTime, type Weapon } from "../../actions/combat/weapons";
import { escaped, t } from "../../foundry/text";
import { isItem, itemsOf, type Creature } from "../../models/kinds";
import { whyCannotAttack } from "../../rules/combat/obstacles";
import { dataOf, listenForControls } from "../shared/controls";

function buttonFor(actor: Creature, weapon: Weapon): string {
  const { broken, dropped, quantity, loaded, count } = weapon.system;
  const isReloading = actor.system.conditions.some(
    ({ item, status }) => status === "reloading" && item === weapon.id,
  );
  if (broken || dropped || quantity < 1 || isReloading) return "";
  const isEmpty = !loaded && reloadTime(actor, weapon) > 0;
  const name = count > 1 ? `${count} × ${weapon.name}` : weapon.name;
  const words = escaped(isEmpty ? t("Tracker.reload", { name: weapon.name }) : name);
  return `<button type="button" data-action="${isEmpty ? "reload" : "attack"}" data-weapon="${weapon.id}">${words}</button>`;
}

function buttonsFor(actor: Creature): string {
  if (!actor.isOwner || whyCannotAttack(actor.system.vitals, actor.system.conditions)) return "";
  return itemsOf(actor, "weapon")
    .toSorted((a, b) => a.sort - b.sort || a.name.localeCompare(b.name))
    .map((weapon) => buttonFor(actor, weapon))
    .join("");
}

function barFor(actor: Creature): HTMLElement {
  const bar = document.createElement("div");
  Object.assign(bar, { className: "grizzled gz-attacks", role: "group", ariaLabel: t("Actor.attacks") });
  const using =
    (work: (weapon: Weapon, ask: boolean) => unknown) => (control: HTMLElement, event: MouseEvent) => {
      const weapon = actor.items.get(dataOf(control, "weapon"));
      return isItem(weapon, "weapon") && work(weapon, event.shiftKey);
    };
  listenForControls(bar, {
    attack: using((weapon, ask) => useItem(weapon, ask)),
    reload: using((weapon) => reload(weapon)),
  });
  // On the row itself, these would pan the map and open the sheet.
  for (const type of ["click", "dblclick"]) bar.addEventListener(type, (event) => event.stopPropagation());
  return bar;
}

/** What each bar shows. One that would not change is left alone, and keeps the focus. */
const shown = new WeakMap<Element, string>();

/** Puts the weapons of whoever's turn it is in their row, so that no sheet need cover the map. */
export function showAttacks(holder: Element, actor: Creature, isTheirTurn: boolean): void {
  const buttons = isTheirTurn ? buttonsFor(actor) : "";
  const old = holder.querySelector(".gz-attacks");
  if (!buttons) return old?.remove();
  const bar = old ?? holder.appendChild(barFor(actor));
  if (shown.get(bar) !== buttons) bar.innerHTML = buttons;
  shown.set(bar, buttons);
}
