import { fellowsOf, groupOf, isOnPartySide, isOut } from "../../foundry/groups";
import { can, isMonster } from "../../models/kinds";
import { moraleCauses } from "../../rules/combat/groups";
import { requireGM } from "../../writer/permissions";
import type { Transaction } from "../../writer/transaction";

type Fighter = Combatant.Implementation;

function moraleOf({ actor }: Fighter): number {
  return can(actor, "testMorale") ? actor.system.morale : 0;
}

/** Those who stand, the steadiest first. The group tests its morale by that one's. */
export function standingWith(combatant: Fighter): Fighter[] {
  return fellowsOf(combatant)
    .filter((each) => !isOut(each))
    .sort((a, b) => moraleOf(b) - moraleOf(a));
}

/** All that has shaken a group so far. The fallen count even when the GM has cleared them from the tracker. */
function shocksTo(combatant: Fighter): string[] {
  const combat = combatant.parent;
  const group = groupOf(combatant);
  if (!combat?.started || !group) return [];
  const members = fellowsOf(combatant).map((each) => ({
    id: each.tokenId ?? each.id ?? "",
    isDown: isOut(each),
    hitDice: isMonster(each.actor) ? each.actor.system.hitDice : 0,
  }));
  const cleared = Object.entries(combat.flags.grizzled?.beaten ?? {})
    .filter(([id, foe]) => foe.group === group && !members.some((each) => each.id === id))
    .map(([id, { hitDice = 0 }]) => ({ id, isDown: true, hitDice }));
  const side = isOnPartySide(combatant.actor, combatant.token);
  const leaders = combat.combatants.filter(
    (each) => !!each.flags.grizzled?.leads && isOut(each) && isOnPartySide(each.actor, each.token) === side,
  );
  return moraleCauses(
    [...members, ...cleared],
    leaders.map(({ tokenId, id }) => tokenId ?? id ?? ""),
  );
}

/** Why a group owes a morale roll, if it does. One roll answers all that has shaken it until then. */
export function moraleDue(combatant: Fighter): "half" | "leader" | undefined {
  const tested = combatant.parent?.flags.grizzled?.moraleTested?.[groupOf(combatant)] ?? [];
  const due = shocksTo(combatant).filter((cause) => !tested.includes(cause));
  if (!due.length || standingWith(combatant).some((each) => moraleOf(each) >= 12)) return undefined;
  return due.includes("half") ? "half" : "leader";
}

export function noteTested(tx: Transaction, combatant: Fighter): void {
  const shocks = shocksTo(combatant);
  if (combatant.parent && shocks.length)
    tx.update(combatant.parent, { flags: { grizzled: { moraleTested: { [groupOf(combatant)]: shocks } } } });
}

/** A marked leader's fall shakes every group on its side. */
export async function markLeader(combatant: Fighter, leads: boolean): Promise<void> {
  requireGM();
  await combatant.update({ flags: { grizzled: { leads } } });
}
