import { findStatus } from "../effects/conditions";
import type { RolledEffect } from "../effects/effects";
import { ROUNDS_TO_CLEAR } from "../combat/firearms";
import { actedAt, hasActedThisRound } from "../combat/prowess";
import { alter, spendOne, startReloading, stopReloading } from "./arms";
import { changed, without } from "./body";
import type { Ledger } from "./ledger";

/** Attacking or casting takes the round: it uses up an aim, and interrupts a reload. */
function act(ledger: Ledger, moved: boolean): void {
  const { body, world } = ledger;
  const aim = findStatus(body.conditions, "aim");
  const movedBefore = body.acted.moved && hasActedThisRound(body.acted, world.moment);
  const acted = actedAt(world.moment, moved || movedBefore);
  ledger.amend({
    acted: acted ?? body.acted,
    conditions: aim ? without(body.conditions, aim.id) : body.conditions,
  });
  stopReloading(ledger);
}

function spendBlessing(ledger: Ledger, points: number): void {
  const { conditions } = ledger.body;
  const blessing = findStatus(conditions, "blessed");
  if (!blessing) return;
  const amount = blessing.amount - points;
  ledger.amend({
    conditions: amount > 0 ? changed(conditions, blessing.id, { amount }) : without(conditions, blessing.id),
  });
}

export function keepUp(ledger: Ledger, { kind, item, amount }: RolledEffect): void {
  if (kind === "act") act(ledger, amount > 0);
  else if (kind === "spendBlessing") spendBlessing(ledger, amount);
  else if (kind === "spendOne") spendOne(ledger, item);
  else if (kind === "ready") alter(ledger, item, { equipped: true });
  else if (kind === "throw") alter(ledger, item, { dropped: true });
  else {
    alter(ledger, item, { loaded: false });
    if (kind === "fire") startReloading(ledger, item, amount, 1);
    else startReloading(ledger, item, ROUNDS_TO_CLEAR, 0);
  }
}
