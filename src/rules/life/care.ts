import { storedKey } from "../common/text-keys";
import { SECONDS } from "../common/time";
import { isDead, lifeState, type Body, type Vitals } from "./body";
import { addScar, die, lastHarm } from "./death";
import { endAffliction, rest, stabilise, tend, type Rest } from "./healing";
import type { Ledger } from "./ledger";

type Patient = Pick<Body, "can" | "hp" | "life"> & { afflictions: readonly { healing?: string }[] };

/** What First Aid could do for them. Tending the battered needs no roll. */
export function firstAidNeed(patient: Patient): "bleeding" | "untended" | "dislocation" | null {
  const state = lifeState(patient);
  if (state === "bleeding" || state === "untended") return state;
  return state !== "dead" && patient.afflictions.some(({ healing }) => healing === "dislocation")
    ? "dislocation"
    : null;
}

export async function giveFirstAid(ledger: Ledger): Promise<void> {
  const need = firstAidNeed(ledger.body);
  const joint = ledger.body.afflictions.find(({ healing }) => healing === "dislocation");
  if (need === "dislocation" && joint) endAffliction(ledger, joint, "reset");
  else await tend(ledger);
}

export function canRest(body: Vitals): boolean {
  return ["up", "down", "stable"].includes(lifeState(body));
}

export async function takeRest(ledger: Ledger, kind: Rest, count: number): Promise<void> {
  if (canRest(ledger.body)) await ledger.record("rest", () => rest(ledger, kind, count));
}

/** From lying down to getting up after the last of them. */
export function restSeconds(kind: Rest, count: number): number {
  return (kind === "night" ? 8 * SECONDS.hours : SECONDS.days) + (count - 1) * SECONDS.days;
}

/** A rest that leaves the clock alone still ends whatever would have run out during it. */
export async function restAlone(ledger: Ledger, kind: Rest, count: number): Promise<void> {
  const until = ledger.world.moment.time + restSeconds(kind, count);
  const runsOut = ({ endsAt }: { endsAt: number | null }) => endsAt !== null && endsAt <= until;
  if (!canRest(ledger.body)) return;
  await ledger.record("rest", async () => {
    await rest(ledger, kind, count);
    for (const affliction of ledger.body.afflictions.filter(runsOut))
      endAffliction(ledger, affliction, "lapsed");
    ledger.amend({ conditions: ledger.body.conditions.filter((condition) => !runsOut(condition)) });
  });
}

export const RULINGS = ["stabilise", "revive", "kill", "neglect"] as const;
export type Ruling = (typeof RULINGS)[number];

function revive(ledger: Ledger): void {
  const { can, hp, life, afflictions } = ledger.body;
  // Taking back the GM's own ruling, as the tracker's skull does, leaves them as they were before it.
  const stable = { bleeding: false, untended: false, saveDue: false, saved: false };
  const relief = life.cause === storedKey("Cause.ruled") ? {} : stable;
  ledger.amend({
    hp: can.dieAtZero ? Math.max(1, hp) : hp,
    life: { dead: false, cause: "", ...relief },
    afflictions: afflictions.filter(({ fatal }) => !fatal),
  });
  addScar(ledger, { name: storedKey("Scar.revived") });
  ledger.tell("revived");
}

/** Applies a GM's ruling. `neglect` confirms the death of someone whom nobody tended. */
export async function rule(ledger: Ledger, ruling: Ruling): Promise<void> {
  if (isDead(ledger.body) !== (ruling === "revive")) return;
  if (ruling === "revive") await ledger.record("ruling", () => revive(ledger));
  else if (ruling === "stabilise")
    await ledger.record("cure", () =>
      stabilise(ledger, lifeState(ledger.body) === "untended" ? "spared" : "stable"),
    );
  else if (ruling === "kill") await ledger.record("death", () => die(ledger, storedKey("Cause.ruled")));
  else if (lifeState(ledger.body) === "untended") {
    await ledger.record("death", () => die(ledger, storedKey("Cause.neglect")), lastHarm(ledger));
  }
}
