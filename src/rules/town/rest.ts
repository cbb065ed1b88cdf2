import { canRest } from "../life/care";
import { rest } from "../life/healing";
import type { Ledger } from "../life/ledger";
import { bedBonus, type Lodging } from "./lodging";

export interface RestInTown {
  days: number;
  /** Days of work or asking, on which only the night heals. They come first. */
  busyDays: number;
  lodging: Lodging;
}

/** A whole stay as one journal entry. Whoever ends it on their feet has their lost spells back. Gives those. */
export async function restInTown(ledger: Ledger, { days, busyDays, lodging }: RestInTown): Promise<string[]> {
  if (!canRest(ledger.body)) return [];
  const lost = ledger.body.belongings.filter((each) => each.lost);
  await ledger.record("rest", async () => {
    if (busyDays) await rest(ledger, "night", busyDays);
    if (days > busyDays) await rest(ledger, "day", days - busyDays, bedBonus(lodging));
    if (ledger.body.hp <= 0) return;
    const belongings = ledger.body.belongings.map((each) => (each.lost ? { ...each, lost: false } : each));
    ledger.amend({ belongings });
  });
  return ledger.body.hp > 0 ? lost.map(({ name }) => name) : [];
}
