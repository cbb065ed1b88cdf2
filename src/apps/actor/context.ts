import { takeItem } from "../../actions/inventory/take-item";
import { attempt, refuse } from "../../foundry/refusal";
import { isCharacter, isCreature, type Creature } from "../../models/kinds";
import { listenForControls, press } from "../shared/controls";
import { dyingControls, listenForTypedRolls } from "../shared/dying";
import { partialsLoaded, templatePath } from "../shared/templates";
import { ACTIONS } from "./controls/actions";
import { listenForFields } from "./controls/fields";
import { listenForKeys } from "./controls/keys";
import { clickEnded, watchClicks } from "./controls/redraw";
import type { CreatureSheet } from "./creature-sheet";
import { characterView } from "./views/character";
import { monsterView } from "./views/monster";
import { proseView } from "./views/shared";

export { redraw } from "./controls/redraw";

const PARTIALS = [
  "afflictions",
  "carried",
  "conditions",
  "hp",
  "item-tools",
  "journal",
  "saves",
  "scrolls",
  "spell",
  "spell-list",
  "stances",
  "switch",
  "weapons",
];

const loadPartials = () =>
  foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`gz-actor-${name}`, templatePath(`actor/parts/${name}`)])),
  );

function creatureOf({ actor }: CreatureSheet): Creature {
  return isCreature(actor) ? actor : refuse("actorGone");
}

export async function contextOf(sheet: CreatureSheet): Promise<object> {
  const actor = creatureOf(sheet);
  await Promise.all([loadPartials(), partialsLoaded, clickEnded(sheet)]);
  if (actor.limited) return { description: await proseView(actor, "description") };
  return isCharacter(actor) ? characterView(actor, sheet.tabGroups) : monsterView(actor);
}

export function listen(sheet: CreatureSheet): void {
  const { element } = sheet;
  const actor = () => creatureOf(sheet);
  listenForControls(element, dyingControls(actor));
  listenForTypedRolls(element);
  listenForKeys(element);
  watchClicks(sheet);
  listenForFields(element, () => (sheet.isEditable ? actor() : null));
}

export async function act(sheet: CreatureSheet, control: HTMLElement, event: MouseEvent): Promise<void> {
  const action = ACTIONS[control.dataset.action ?? ""];
  if (!action || !(sheet.isEditable || "reads" in control.dataset)) return;
  const work = () => action(creatureOf(sheet), control, event);
  await ("repeats" in control.dataset ? attempt(work) : press(control, event, work));
}

export async function drop(sheet: CreatureSheet, item: Item.Implementation) {
  return (await attempt(() => takeItem(creatureOf(sheet), item))) ?? null;
}
