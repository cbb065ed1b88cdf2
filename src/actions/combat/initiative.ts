import { isCombatantHidden } from "../../foundry/appearance";
import { audienceFor } from "../../foundry/chat";
import { awaitsReroll } from "../../foundry/clock";
import { Dice } from "../../foundry/dice";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { can, isCreature } from "../../models/kinds";
import { requireGM } from "../../writer/permissions";
import { inQueue } from "../../writer/queue";

type Fighter = Combatant.Implementation;

/** Empty for one who rolls alone. A monster's group is its world actor, unless the GM has regrouped it. */
export function groupOf(combatant: Fighter): string {
  if (isCreature(combatant.actor) && !can(combatant.actor, "rollInitiativeAsGroup")) return "";
  return combatant.flags.grizzled?.group || combatant.actorId || combatant.id || "unknown";
}

export function fellowsOf(combatant: Fighter, combat = combatant.parent): Fighter[] {
  const group = groupOf(combatant);
  return group ? (combat?.combatants.filter((other) => groupOf(other) === group) ?? []) : [combatant];
}

function groupsAmong(combat: Combat.Implementation, chosen: readonly Fighter[]): Fighter[][] {
  const keyOf = (combatant: Fighter) => groupOf(combatant) || `${combatant.id}`;
  const groups = new Map(chosen.map((combatant): [string, Fighter[]] => [keyOf(combatant), []]));
  for (const combatant of combat.combatants) groups.get(keyOf(combatant))?.push(combatant);
  return [...groups.values()];
}

/** How many go by each name in the tracker. "Bandit A" and "Bandit B" are two of "Bandit". */
function namesAmong(members: readonly Fighter[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { name, token } of members) {
    const kind = token?.baseActor?.prototypeToken.name;
    const shown = members.length > 1 && kind && name?.includes(kind) ? kind : (name ?? "");
    counts.set(shown, (counts.get(shown) ?? 0) + 1);
  }
  return counts;
}

/** Changes combatants, and keeps the turn with whoever has it. */
async function reorder(combat: Combat.Implementation, updates: Combatant.UpdateData[], keepTurn = true) {
  const current = combat.combatant;
  await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
  const turn = current ? combat.turns.indexOf(current) : -1;
  if (keepTurn && combat.started && turn >= 0 && turn !== combat.turn)
    await combat.update({ turn }, { turnEvents: false });
}

/** Characters roll singly and monsters by group, all on one card. */
export async function rollInitiative(
  combat: Combat.Implementation,
  chosen: readonly Fighter[],
  keepTurn = true,
) {
  const dice = new Dice();
  const secretDice = new Dice(false);
  const updates = [];
  const places = [];
  for (const members of groupsAmong(
    combat,
    chosen.filter(({ isOwner }) => isOwner),
  )) {
    const seen = members.filter((each) => !isCombatantHidden(each));
    const [first] = seen.length ? seen : members;
    if (!first) continue;
    const bonuses = members.map(({ actor }) => (isCreature(actor) ? actor.system.stats.initiative.total : 0));
    const bonus = Math.max(...bonuses);
    const { total } = await (seen.length ? dice : secretDice).throw("1d6", bonus);
    updates.push(
      ...members.filter(({ isOwner }) => isOwner).map(({ id }) => ({ _id: id, initiative: total })),
    );
    for (const [name, count] of namesAmong(seen.length ? seen : members)) {
      const isMonster = !!groupOf(first);
      places.push({ name, members: count, natural: total - bonus, total, isMonster, hidden: !seen.length });
    }
  }
  if (!places.length) return;
  await reorder(combat, updates, keepTurn);
  places.sort((a, b) => b.total - a.total || Number(a.isMonster) - Number(b.isMonster));
  await ChatMessage.implementation.create({
    type: "initiative",
    content: `<p>${t("Initiative.title")}</p>`,
    rolls: dice.rolls,
    system: { round: combat.round, places },
    ...audienceFor(dice.rolls.length ? "public" : "gm"),
  });
}

/** Under the setting, rolls afresh for a round that has not been rolled for. Stepping back rolls nothing. */
export function rerollIfDue(combat: Combat.Implementation): Promise<void> {
  return inQueue([combat.uuid], async () => {
    if (!game.combats.has(combat.id ?? "") || !awaitsReroll(combat)) return;
    const rolledFor = combat.round;
    await rollInitiative(combat, combat.combatants.contents, false);
    await combat.update({ turn: 0, flags: { grizzled: { rolledFor } } });
  });
}

/** Puts monsters in the group of `leader`, taking its number; with no leader, in a new group of their own. */
export async function regroup(members: readonly Fighter[], leader?: Fighter): Promise<void> {
  requireGM();
  const combat = members[0]?.parent;
  if (!combat || [...members, ...(leader ? [leader] : [])].some((each) => !groupOf(each)))
    refuse("monstersOnly");
  const group = leader ? groupOf(leader) : foundry.utils.randomID();
  const updates = members.map(({ id, initiative }) => ({
    _id: id,
    initiative: leader ? leader.initiative : initiative,
    flags: { grizzled: { group } },
  }));
  await reorder(combat, updates);
}
