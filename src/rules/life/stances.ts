import { hasActedThisRound, isCommitted } from "../combat/prowess";
import { ENDLESS, runningCombat, SECONDS, untilNextRoundsTurn, type CombatClock } from "../common/time";
import type { Stance } from "../common/vocabulary";
import { findStatus, isStance, withCondition } from "../effects/conditions";
import { interruptReloading } from "./arms";
import type { Ledger } from "./ledger";

const PLAIN = { label: "", modifiers: [], amount: 0, item: "" };

/** Why the stance cannot change now. A Parry is for someone who has not acted in this round. */
export function whyStanceIsFixed(
  { body, world, stats }: Ledger,
  stance: Stance | "",
): "acted" | "lame" | "parrying" | undefined {
  if (stance === "charge" && stats.uselessLegs > 0) return "lame";
  // A Parry may have stopped a blow already, so it cannot be swapped for an attack.
  if (findStatus(body.conditions, "parry")?.combat) return "parrying";
  const paysForLastAttack = body.conditions.some(isStance) && isCommitted(body.acted, world.moment);
  return paysForLastAttack || hasActedThisRound(body.acted, world.moment) ? "acted" : undefined;
}

/** One stance at a time; "" drops it. Outside a combat there is no round to wait, so an aim is ready at once. */
export function takeStance(ledger: Ledger, stance: Stance | ""): void {
  const { moment, newId } = ledger.world;
  ledger.amend({ conditions: ledger.body.conditions.filter((condition) => !isStance(condition)) });
  if (!stance) return;
  interruptReloading(ledger);
  const amount = stance === "aim" && !runningCombat(moment) ? 1 : 0;
  const condition = { ...PLAIN, ...untilNextRoundsTurn(moment), id: newId(), status: stance, amount };
  ledger.amend({ conditions: [...ledger.body.conditions, condition] });
}

/** For the round under way, or the first if the combat has not begun. */
export function surprise(ledger: Ledger, clock: CombatClock | undefined): void {
  const timer = clock
    ? { endsAt: null, combat: clock.id, round: Math.max(1, clock.round), edge: "roundEnd" as const }
    : { ...ENDLESS, endsAt: ledger.world.moment.time + SECONDS.rounds };
  const condition = { ...PLAIN, ...timer, id: ledger.world.newId(), status: "surprised" as const };
  ledger.amend({ conditions: withCondition(ledger.body.conditions, condition) });
}
