import type { TimeUnit } from "../common/vocabulary";
import type { Condition } from "../effects/conditions";
import { rolled, rollEffect, type Effect, type RolledEffect, type Roller } from "../effects/effects";

/** A breath, a gaze or a wail: it has no roll to hit. */
export interface Power {
  /** In 6. */
  chance: number;
  effects: readonly Effect[];
  recharge: { duration: string; unit: TimeUnit };
}

export interface PowerUse {
  works: boolean;
  /** For everyone who is caught. One throw of the dice serves them all. */
  onTargets: RolledEffect[];
  onSelf: RolledEffect[];
  /** What starts the recharge, if it has one. A power that fails is spent all the same. */
  costs: RolledEffect[];
}

export function rechargeOf(conditions: readonly Condition[], power: string | null): Condition | undefined {
  return conditions.find(({ status, item }) => status === "recharging" && item === power);
}

export function isRecharging(conditions: readonly Condition[], power: string | null): boolean {
  return !!rechargeOf(conditions, power);
}

/** `rollFor` gives the dice for each part of it, so that a card can name them. */
export async function rollPower(
  { id, name }: { id: string | null; name: string },
  { chance, effects, recharge: { duration, unit } }: Power,
  rollFor: (part: "chance" | "recharge" | Effect) => Roller,
): Promise<PowerUse> {
  const works = chance >= 6 || (await rollFor("chance")("1d6")) <= chance;
  const all: RolledEffect[] = [];
  if (works) for (const effect of effects) all.push(await rollEffect(effect, rollFor(effect), name));
  const length = duration ? Math.max(1, Math.floor(await rollFor("recharge")(duration))) : 0;
  return {
    works,
    onTargets: all.filter(({ on }) => on !== "self"),
    onSelf: all.filter(({ on }) => on === "self"),
    costs: length ? [rolled("recharge", { item: id ?? "", label: name, length, unit })] : [],
  };
}
