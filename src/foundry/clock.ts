import { can } from "../models/kinds";
import type { CombatClock, Moment } from "../rules/common/time";
import { turnStartsIn } from "./groups";
import { settings } from "./settings";
import { tokensOf } from "./tokens";

/** With initiative rolled each round, the order is not known until this round's has been. */
export function awaitsReroll(combat: Combat.Implementation): boolean {
  return settings.rerollInitiative() && combat.round > (combat.flags.grizzled?.rolledFor ?? 1);
}

/** A group's members all have the turn at which it starts. */
function clockFor(
  combat: Combat.Implementation,
  combatant: Combatant.Implementation,
  place: number,
  starts: readonly number[],
): CombatClock {
  return {
    id: combat.id ?? "",
    round: combat.round,
    turn: awaitsReroll(combat) ? -1 : (starts[combat.turn ?? -1] ?? combat.turn ?? -1),
    ownTurn: starts[place] ?? place,
    createdAt: combat._stats.createdTime ?? 0,
    joined: Math.max(1, combatant.flags.grizzled?.joined ?? 1),
  };
}

function activeFirst(): Combat.Implementation[] {
  return game.combats.contents.toSorted((a, b) => Number(b.active) - Number(a.active));
}

/** Reads every combat once, and gives a way to ask where any actor stands in time. */
export function moments(): (actor: Actor.Implementation) => Moment {
  const clocks = new Map<Actor.Implementation | null, CombatClock[]>();
  for (const combat of activeFirst()) {
    const starts = turnStartsIn(combat);
    for (const [turn, combatant] of combat.turns.entries()) {
      const own = clocks.get(combatant.actor) ?? [];
      if (!own.some(({ id }) => id === combat.id))
        clocks.set(combatant.actor, [...own, clockFor(combat, combatant, turn, starts)]);
    }
  }
  return (actor) => ({ time: game.time.worldTime, combats: clocks.get(actor) ?? [] });
}

/** The combats on the active scene, for a character who has a visible token there. */
export function combatsAround(actor: Actor.Implementation): NonNullable<Moment["around"]> {
  const { active } = game.scenes;
  const tokens = can(actor, "comeInNumbers") ? [] : tokensOf(actor);
  if (!active || !tokens.some(({ parent, hidden }) => parent === active && !hidden)) return [];
  return game.combats
    .filter(({ combatants }) => combatants.some(({ sceneId }) => sceneId === active.id))
    .map(({ id, round, _stats }) => ({ id, round, createdAt: _stats.createdTime ?? 0 }));
}

/** With the combats around them, which matter only to the dying. */
export function fullMomentOf(actor: Actor.Implementation): Moment {
  return { ...momentOf(actor), around: combatsAround(actor) };
}

export function momentOf(actor: Actor.Implementation): Moment {
  const combats = activeFirst().flatMap((combat) => {
    const turn = combat.turns.findIndex((combatant) => combatant.actor === actor);
    const combatant = combat.turns[turn];
    return combatant ? clockFor(combat, combatant, turn, turnStartsIn(combat)) : [];
  });
  return { time: game.time.worldTime, combats };
}
