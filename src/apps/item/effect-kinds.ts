import { effectOf, type Effect } from "../../rules/effects/effects";
import type { EffectKind } from "../../rules/common/vocabulary";

/** What an effect is part of. */
export type Bearer = "spell" | "weapon" | "onset";

/** The fields that each kind reads, with what they start as. Whatever must be filled in starts filled in. */
export const KIND_FIELDS: Record<EffectKind, Partial<Effect>> = {
  damage: { formula: "1d6" },
  heal: { formula: "1d6", plusTargetLevel: false },
  restore: { formula: "1d4" },
  condition: { status: "stunned", label: "", modifiers: [], duration: "1", unit: "rounds" },
  end: { status: "stunned" },
  light: { formula: "30", duration: "6", unit: "turns" },
  bless: { formula: "1d6", duration: "1", unit: "days" },
  turn: { formula: "@level", duration: "1", unit: "turns" },
  mend: {},
  regrow: {},
  absolve: {},
  injury: { formula: "1d6", region: "" },
  kill: {},
  drop: {},
  break: {},
  jam: { formula: "1" },
};

const fieldsOf = (
  values: Partial<Effect>,
  keep: (name: string, value: unknown) => boolean,
): Partial<Effect> => Object.fromEntries(Object.entries(values).filter(([name, value]) => keep(name, value)));

/** The fields of its kind in which an effect differs from a new one. */
export function chosenFields(effect: Effect): Partial<Effect> {
  const initial = new Map<string, unknown>(Object.entries(KIND_FIELDS[effect.kind]));
  const chosen = fieldsOf(
    effect,
    (name, value) => initial.has(name) && JSON.stringify(value) !== JSON.stringify(initial.get(name)),
  );
  // A length means nothing without its unit.
  return "duration" in chosen || "unit" in chosen
    ? { ...chosen, duration: effect.duration, unit: effect.unit }
    : chosen;
}

/** The effect as another kind, with those of the `chosen` fields that the kind reads, and no others. */
export function asKind(effect: Effect, kind: EffectKind, chosen: Partial<Effect>): Effect {
  const { on, onSave, only, upToHitDice } = effect;
  const initial = KIND_FIELDS[kind];
  const needed = ["formula", "status"];
  const kept = fieldsOf(chosen, (name, value) => name in initial && (!!value || !needed.includes(name)));
  const aim = kind === "turn" ? {} : { on, onSave, only, upToHitDice };
  return effectOf({ ...initial, ...kept, ...aim, kind });
}
