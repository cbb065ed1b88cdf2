import { isStance } from "../effects/conditions";
import type { RolledEffect } from "../effects/effects";
import { rowEffects } from "../common/tables";
import { stopReloading } from "./arms";
import { isDead } from "./body";
import { rollDueSave } from "./death";
import type { Ledger } from "./ledger";
import { draw } from "./wounds";

/**
 * Applies damage under the world's dying procedure. Returns the effects that follow from it.
 * `critical` says that the critical table has been rolled for this blow already.
 */
export async function takeBlow(ledger: Ledger, amount: number, critical: boolean): Promise<RolledEffect[]> {
  await rollDueSave(ledger);
  const { body, world } = ledger;
  if (isDead(body)) return [];
  const hp = body.can.dieAtZero ? Math.max(0, body.hp - amount) : body.hp - amount;
  ledger.amend({ hp });
  ledger.tell("damaged", { amount, hp });
  if (hp > 0) return [];
  stopReloading(ledger);
  ledger.amend({ conditions: ledger.body.conditions.filter((condition) => !isStance(condition)) });
  if (isDead(ledger.body)) {
    ledger.tell("slain");
    return [];
  }
  const time = world.moment.time;
  if (world.procedure === "bleeding") {
    const pending = { id: world.newId(), hp, location: "" as const, from: ledger.from, time };
    ledger.amend({ pending: [...body.pending, pending], life: { bleeding: true, untended: false } });
    ledger.tell(hp < 0 ? "bleeding" : "down");
    return [];
  }
  ledger.amend({ life: { bleeding: false, untended: true, fellTo: hp, fellAt: time } });
  ledger.tell(hp < 0 ? "untended" : "down");
  if (hp === 0 || critical) return [];
  const { total, row } = await draw(ledger, "critical");
  ledger.tell("fallCritical", { total, what: row.name, story: row.text });
  // Only the victim is known here, so the row's effects on the attacker are dropped.
  return (await rowEffects(row, "target", "injury", world.roll)).filter(({ on }) => on === "target");
}
