import { nameOf, requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { loadTable } from "../../foundry/tables";
import { can, type Creature } from "../../models/kinds";
import { deathChance, overallDeathChance, PLACES, severityTable } from "../../rules/life/injuries";
import { isDead, type PendingInjury } from "../../rules/life/body";
import { rule, RULINGS, type Ruling } from "../../rules/life/care";
import { resolveInjury } from "../../rules/life/carry-out";
import { rollDueSave } from "../../rules/life/death";
import { locate } from "../../rules/life/wounds";
import type { TableKey } from "../../rules/common/tables";
import { readInteger, tidyTyped } from "../../rules/common/numbers";
import { isOneOf, LOCATIONS, type Location } from "../../rules/common/vocabulary";
import { defineRequest, requireGM, requireOwner } from "../../writer/requests";
import { transact } from "../../writer/transact";

/** Real dice, as typed: empty for none, and "00" for 100 on a table that goes so high. */
async function typedRoll(typed: string, key: TableKey): Promise<number | undefined> {
  const digits = tidyTyped(typed).replace(/ ?%$/, "");
  if (!digits) return undefined;
  const { rows } = await loadTable(key);
  const [low, high] = [rows[0]?.range[0] ?? 1, Math.max(...rows.map(({ range }) => range[1]))];
  const total = digits === "00" && high >= 100 ? 100 : readInteger(digits, low, high);
  return total ?? refuse("badRoll", { typed: typed.slice(0, 20), low, high });
}

async function locationChoice(typed: string): Promise<Location | number | undefined> {
  return isOneOf(LOCATIONS, typed) ? typed : typedRoll(typed, "hit-location");
}

/** A roll that is made while the request is on its way is passed over in silence, as a double click should be. */
function pendingId(actor: Creature, id: string): string {
  const isPending = can(actor, "keepScars") && actor.system.pending.some((each) => each.id === id);
  return isPending ? id : refuse("noSuchInjury", { name: nameOf(actor) });
}

const requestLocation = defineRequest("locate", { actor: "", id: "", typed: "" }, async (asked, { user }) => {
  const actor = requireCreature(asked.actor);
  requireOwner(actor, user);
  await transact(actor, async (ledger) => {
    if (!isDead(ledger.body)) await locate(ledger, asked.id, await locationChoice(asked.typed));
  });
});

/** Rolls where a blow landed. `typed` is the number on real dice, or a location picked outright. */
export function rollLocation(actor: Creature, id: string, typed: string | number = ""): Promise<void> {
  return requestLocation({ actor: actor.uuid, id: pendingId(actor, id), typed: String(typed) });
}

const requestSeverity = defineRequest(
  "severity",
  { actor: "", id: "", typed: "", location: "" },
  async (asked, { user }) => {
    requireGM(user);
    await transact(requireCreature(asked.actor), async (ledger) => {
      const pending = ledger.body.pending.find(({ id }) => id === asked.id);
      if (!pending || isDead(ledger.body)) return;
      const severity = await typedRoll(asked.typed, severityTable(pending.hp));
      await resolveInjury(ledger, pending.id, severity, await locationChoice(asked.location));
    });
  },
);

/** The GM's roll. If the location has not been rolled, this rolls that first. */
export function rollSeverity(
  actor: Creature,
  id: string,
  typed: string | number = "",
  location: string | number = "",
) {
  return requestSeverity({
    actor: actor.uuid,
    id: pendingId(actor, id),
    typed: String(typed),
    location: String(location),
  });
}

/** The chance that a pending roll kills, from the tables in use. */
export async function chanceOfDeath({ hp, location }: PendingInjury): Promise<number> {
  const severities = await loadTable(severityTable(hp));
  if (location) return deathChance(severities, await loadTable(`injury-${PLACES[location].region}`));
  return overallDeathChance(await loadTable("hit-location"), severities, {
    arm: await loadTable("injury-arm"),
    head: await loadTable("injury-head"),
    body: await loadTable("injury-body"),
    leg: await loadTable("injury-leg"),
  });
}

const requestDeathSave = defineRequest("deathSave", { actor: "" }, async (asked, { user }) => {
  const actor = requireCreature(asked.actor);
  requireOwner(actor, user);
  await transact(actor, rollDueSave);
});

/** Rolls the save against death that waits for its player, if one does. */
export function rollDeathSave(actor: Creature): Promise<void> {
  return requestDeathSave({ actor: actor.uuid });
}

const requestRuling = defineRequest(
  "ruling",
  { actor: "", ruling: "" },
  async ({ actor, ruling }, { user, cause }) => {
    requireGM(user);
    if (!isOneOf(RULINGS, ruling)) refuse("badRequest");
    await transact(requireCreature(actor), (ledger) => ledger.claim(cause) && rule(ledger, ruling));
  },
);

/** The GM stabilises, revives or kills by hand. */
export function ruleOn(actor: Creature, ruling: Ruling): Promise<void> {
  return requestRuling({ actor: actor.uuid, ruling });
}
