import { rolled, type RolledEffect } from "../effects/effects";

export const MOVES = ["blind", "trip", "push", "block", "disarm", "other"] as const;
export type Move = (typeof MOVES)[number];

export const MOVE_TARGET = 17;

export type MoveOutcome = "works" | "fails" | "backfires";

export function moveOutcome(natural: number, ownBonus: number, foesBonus: number): MoveOutcome {
  if (natural === 1) return "backfires";
  return natural + ownBonus - foesBonus >= MOVE_TARGET ? "works" : "fails";
}

const MOVE_STATUS = {
  blind: "blinded",
  trip: "prone",
  push: "pushed",
  block: "blocked",
  disarm: "disarmed",
  other: "hindered",
} as const;

/** Each lasts through the foe's next turn. `label` is the player's name for a move of their own. */
export function moveEffects(move: Move, label: string): RolledEffect[] {
  const condition = rolled("condition", { status: MOVE_STATUS[move], label, length: 1, onSave: "negates" });
  return move === "disarm" ? [rolled("drop", { onSave: "negates" }), condition] : [condition];
}

/** A length of 0 lasts until the bearer's next turn starts. */
export const BACKFIRE = rolled("condition", { on: "self", status: "offBalance", length: 0 });
