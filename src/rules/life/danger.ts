import { SECONDS, type Moment } from "../common/time";
import { isDead, lifeState, type Vitals } from "./body";
import { rule } from "./care";
import { decideDoom } from "./doom";
import type { History } from "./history";
import type { Ledger } from "./ledger";
import { bringUpToDate } from "./passing-time";
import { playOutRounds, skippedRounds } from "./rounds";

/** What the GM must be asked about before time goes on. Each has its sentence under `Danger` in the language file. */
export type DangerKind = "skipped" | "bleeding" | "untended" | "doomed";

export interface Danger {
  kind: DangerKind;
  /** The rounds that have gone by and wait for the GM's answer. */
  rounds: number;
}

export const DANGER_ANSWERS = ["playOut", "stabilise", "leave", "spare", "succumb"] as const;
export type DangerAnswer = (typeof DANGER_ANSWERS)[number];

/** What stands in the way of `seconds` more. With 0, it is what already waits for the GM. */
export function dangerOf(
  vitals: Vitals,
  history: Pick<History, "settled" | "leftAt" | "doom">,
  moment: Moment,
  seconds: number,
): Danger | null {
  if (history.doom && history.doom.time <= moment.time + seconds && !isDead(vitals))
    return { kind: "doomed", rounds: 0 };
  const rounds = skippedRounds(vitals, history, moment);
  if (rounds) return { kind: "skipped", rounds };
  if (seconds <= SECONDS.rounds) return null;
  const state = lifeState(vitals);
  if (state === "bleeding") return { kind: state, rounds };
  if (state !== "untended" || history.leftAt === vitals.life.fellAt) return null;
  const secondsLeft = vitals.life.fellAt + SECONDS.turns - moment.time;
  return secondsLeft > 0 && secondsLeft <= seconds ? { kind: state, rounds } : null;
}

/** Carries out the GM's answer on one creature, as they are now. */
export async function answerDanger(ledger: Ledger, answer: DangerAnswer): Promise<void> {
  if (answer === "spare" || answer === "succumb") {
    await decideDoom(ledger, answer === "succumb");
    return bringUpToDate(ledger);
  }
  if (answer === "stabilise") return rule(ledger, "stabilise");
  if (answer === "playOut") await playOutRounds(ledger);
  const state = lifeState(ledger.body);
  if (state === "bleeding") ledger.tell("stillBleeding", { hp: ledger.body.hp });
  if (state !== "untended") return;
  if (answer === "playOut") return ledger.tell("stillUntended");
  ledger.history = { ...ledger.history, leftAt: ledger.body.life.fellAt };
  ledger.tell("leftUntended");
}
