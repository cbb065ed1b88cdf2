import { momentOf } from "../../foundry/clock";
import { refuse } from "../../foundry/refusal";
import { loadTable } from "../../foundry/tables";
import { t } from "../../foundry/text";
import type { Mode } from "../../foundry/versions";
import { isCreature, type Creature } from "../../models/kinds";
import type { Obstacle } from "../../rules/combat/obstacles";
import { clamp, term, type Term } from "../../rules/common/sums";
import { rowAt, rowEffects, type TableKey } from "../../rules/common/tables";
import { runningCombat } from "../../rules/common/time";
import { findStatus } from "../../rules/effects/conditions";
import { rolled, type Effect, type RolledEffect, type Roller } from "../../rules/effects/effects";
import type { AfflictionType } from "../../rules/life/afflictions";
import { afflictionOf } from "../../writer/body";
import { requireOwner } from "../../writer/permissions";
import { requireAtHand } from "../inventory/reach";
import type { RollCard } from "./roll-card";

/** What every roll may be given. */
export interface RollOptions {
  modifier?: number;
  /** Points of a Bless to spend. */
  blessing?: number;
  mode?: Mode;
}

export function bearerOf(item: Item.Implementation): Creature {
  const { actor } = item;
  if (!isCreature(actor)) refuse("notOwned", { what: item.name });
  requireOwner(actor);
  requireAtHand(item);
  return actor.items.has(item.id ?? "") ? actor : refuse("itemGone");
}

export function refuseIf(actor: Creature, obstacle: Obstacle | undefined): void {
  if (obstacle) refuse(`obstacle.${obstacle}`, { name: actor });
}

export function wholeNumber(value: number): number {
  return Number.isFinite(value) ? clamp(Math.trunc(value), -9999, 9999) : refuse("notANumber");
}

export function blessingOf(actor: Creature): number {
  return findStatus(actor.system.conditions, "blessed")?.amount ?? 0;
}

/** The typed modifier and the blessed points, with what spending those takes. */
export function extras(
  actor: Creature,
  { modifier = 0, blessing = 0 }: RollOptions,
): { terms: Term[]; upkeep: RolledEffect[] } {
  const amount = clamp(wholeNumber(blessing), 0, blessingOf(actor));
  return {
    terms: [term("Term.Modifier", wholeNumber(modifier)), term("Status.blessed", amount)],
    upkeep: amount ? [rolled("spendBlessing", { amount })] : [],
  };
}

/** Outside a combat there is no round to use up, and nothing to write unless they were aiming. */
export function actUpkeep(actor: Creature, moved = false): RolledEffect[] {
  const counts = runningCombat(momentOf(actor)) || findStatus(actor.system.conditions, "aim");
  return counts ? [rolled("act", { amount: Number(moved) })] : [];
}

interface Drawing {
  key: TableKey;
  on: Effect["on"];
  itemType?: AfflictionType;
  bonus?: number;
  roll: Roller;
}

/** Rolls on a table, puts the row on the card, and gives what it does. */
export async function drawOnto(card: RollCard, { key, on, itemType = "injury", bonus = 0, roll }: Drawing) {
  const { formula, rows } = await loadTable(key);
  const thrown = await card.dice.throw(formula, bonus);
  const row = rowAt(rows, thrown.total);
  if (!row) return [];
  const linked = row.uuid ? await afflictionOf(row, itemType) : null;
  card.sum(t(`Table.${key}`), thrown, bonus ? [term("Term.Depth", bonus)] : [], { secret: false });
  card.passage(linked?.name ?? row.name, linked ? `${linked.story} ${linked.consequence}` : row.text);
  return rowEffects(row, on, itemType, roll);
}
