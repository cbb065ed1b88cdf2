import { can } from "../models/kinds";
import type { CombatClock, Moment } from "../rules/common/time";
import { tokensOf } from "./creatures";
import { settings } from "./settings";

/** With initiative rolled each round, the order is not known until this round's has been. */
export function awaitsReroll(combat: Combat.Implementation): boolean {
  return settings.rerollInitiative() && combat.round > (combat.flags.grizzled?.rolledFor ?? 1);
}

function clockFor(
  combat: Combat.Implementation,
  combatant: Combatant.Implementation,
  ownTurn: number,
): CombatClock {
  return {
    id: combat.id ?? "",
    round: combat.round,
    turn: awaitsReroll(combat) ? -1 : (combat.turn ?? -1),
    ownTurn,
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
    for (const [turn, combatant] of combat.turns.entries()) {
      const own = clocks.get(combatant.actor) ?? [];
      if (!own.some(({ id }) => id === combat.id))
        clocks.set(combatant.actor, [...own, clockFor(combat, combatant, turn)]);
    }
  }
  return (actor) => ({ time: game.time.worldTime, combats: clocks.get(actor) ?? [] });
}

/** The combats that are fought on a scene where a character has a token. */
export function combatsAround(actor: Actor.Implementation): NonNullable<Moment["around"]> {
  const tokens = can(actor, "comeInNumbers") ? [] : tokensOf(actor);
  const isNear = ({ sceneId }: Combatant.Implementation) =>
    tokens.some(({ parent }) => parent?.id === sceneId);
  return game.combats
    .filter(({ combatants }) => tokens.length > 0 && combatants.some(isNear))
    .map(({ id, round }) => ({ id, round }));
}

export function momentOf(actor: Actor.Implementation): Moment {
  const combats = activeFirst().flatMap((combat) => {
    const turn = combat.turns.findIndex((combatant) => combatant.actor === actor);
    const combatant = combat.turns[turn];
    return combatant ? clockFor(combat, combatant, turn) : [];
  });
  return { time: game.time.worldTime, combats };
}
