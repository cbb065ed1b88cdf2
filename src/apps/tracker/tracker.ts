import { groupOf, regroup } from "../../actions/combat/initiative";
import { rollMorale, rollReaction } from "../../actions/combat/morale";
import { momentOf, moments } from "../../foundry/clock";
import { attempt } from "../../foundry/refusal";
import { escaped, t } from "../../foundry/text";
import { addMenuEntry } from "../../foundry/versions";
import { can, isCreature, type Creature } from "../../models/kinds";
import type { Capability } from "../../rules/character/capabilities";
import type { Moment } from "../../rules/common/time";
import { pendingOf, stateText } from "../shared/dying";
import { shortName, timeLeftText } from "../shared/words";
import { showAttacks } from "./attacks";
import { askToRegroup } from "./start-fight";

function badge(kind: string, text: string): string {
  return `<span class="gz-badge gz-badge-${kind}">${escaped(text)}</span>`;
}

/** Players see what a monster is doing, and none of its numbers. */
function badgesFor(actor: Creature, moment: Moment): string[] {
  const { state, conditions, hp, life } = actor.system;
  const knows = !can(actor, "hideNumbers") || actor.isOwner;
  if (state === "dead") return [badge(state, stateText(actor))];
  const badges = conditions.map((condition) => {
    const { status } = condition;
    const left = knows && condition.combat && condition.edge === "turnEnd" && status !== "aim";
    const name = shortName(condition);
    return badge(status, left ? `${name}: ${timeLeftText(actor, condition, moment)}` : name);
  });
  if (pendingOf(actor).length) badges.unshift(badge("bleeding", t("Tracker.injuryDue")));
  if (life.saveDue) badges.unshift(badge("bleeding", t("Tracker.saveDue")));
  if (state !== "up") badges.unshift(badge(state, stateText(actor)));
  if (state !== "bleeding" && actor.isOwner)
    badges.unshift(badge("hp", t("Tracker.hp", { hp: hp.value, max: hp.max })));
  return badges;
}

type Tracker = foundry.applications.sidebar.tabs.CombatTracker.Any;

function fillRow(
  row: Element,
  combatant: Combatant.Implementation,
  actor: Creature,
  moment: Moment,
  group = "",
): void {
  const badges = group + badgesFor(actor, moment).join("");
  const holder = row.querySelector(".token-name") ?? row;
  const combat = combatant.parent;
  row.querySelector(".gz-badges")?.remove();
  if (badges) holder.insertAdjacentHTML("beforeend", `<div class="gz-badges">${badges}</div>`);
  showAttacks(holder, actor, !!combat?.started && combat.combatant === combatant);
}

function decorate({ viewed: combat }: Tracker, element: HTMLElement): void {
  if (!combat) return;
  const momentFor = moments();
  const groups = [...new Set(combat.combatants.map(groupOf))].filter(Boolean);
  for (const row of element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const combatant = combat.combatants.get(row.dataset.combatantId ?? "");
    if (!combatant || !isCreature(combatant.actor)) continue;
    const group = groups.indexOf(groupOf(combatant)) + 1;
    const named =
      group && groups.length > 1 && game.user.isGM ? badge("group", t("Tracker.group", { group })) : "";
    fillRow(row, combatant, combatant.actor, momentFor(combatant.actor), named);
  }
}

/** Touches one actor's rows alone. Drawing the whole tracker for each who bleeds would be slow in a battle. */
function redecorate({ viewed: combat, element }: Tracker, actor: Creature): void {
  for (const combatant of combat?.combatants.filter((each) => each.actor === actor) ?? []) {
    const row = element.querySelector(`[data-combatant-id="${combatant.id}"]`);
    if (row) fillRow(row, combatant, actor, momentOf(actor), row.querySelector(".gz-badge-group")?.outerHTML);
  }
}

export function addMonsterMenu(entries: object[]): void {
  const combatantAt = (row: HTMLElement) => ui.combat.viewed?.combatants.get(row.dataset.combatantId ?? "");
  const add = (
    label: string,
    icon: string,
    needs: Capability,
    run: (combatant: Combatant.Implementation) => unknown,
  ) =>
    addMenuEntry(entries, {
      label: `GRIZZLED.${label}`,
      icon: `gz-icon ${icon}`,
      visible: (row) => game.user.isGM && can(combatantAt(row)?.actor, needs),
      run: (row) => {
        const combatant = combatantAt(row);
        return combatant && can(combatant.actor, needs) && attempt(() => run(combatant));
      },
    });
  add(
    "Morale.title",
    "gz-icon-flying-flag",
    "testMorale",
    ({ actor }) => can(actor, "testMorale") && rollMorale(actor),
  );
  add(
    "Reaction.title",
    "gz-icon-conversation",
    "testMorale",
    ({ actor }) => can(actor, "testMorale") && rollReaction(actor),
  );
  add("Tracker.split", "gz-icon-split-arrows", "rollInitiativeAsGroup", (combatant) => regroup([combatant]));
  add("Tracker.regroup", "gz-icon-three-friends", "rollInitiativeAsGroup", (combatant) =>
    askToRegroup(combatant),
  );
}

/** The sidebar's, and one that is popped out. */
const trackers = new Set<Tracker>();

export function decorateTracker(tracker: Tracker, element: HTMLElement): void {
  trackers.add(tracker);
  decorate(tracker, element);
}

export function refreshTrackerRows(actor: Actor.Implementation | null): void {
  for (const tracker of trackers) if (tracker.element && isCreature(actor)) redecorate(tracker, actor);
}
