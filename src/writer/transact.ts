import { combatsAround, momentOf } from "../foundry/clock";
import { Dice } from "../foundry/dice";
import { refuse } from "../foundry/refusal";
import { settings } from "../foundry/settings";
import { loadTable } from "../foundry/tables";
import { spoken, t } from "../foundry/text";
import { isMonster, type Creature } from "../models/kinds";
import { isDead, lifeState } from "../rules/life/body";
import { Ledger, type World } from "../rules/life/ledger";
import { bringUpToDate } from "../rules/life/passing-time";
import { deriveStats } from "../rules/character/stats";
import { afflictionOf, readBody } from "./body";
import { postNotice, type Telling } from "./notices";
import { finishItemWrites } from "./items";
import { hasOtherWriter, inQueue, Superseded } from "./queue";
import { writeBody } from "./write";

function worldFor(actor: Creature, dice: Dice): World {
  return {
    moment: { ...momentOf(actor), around: combatsAround(actor) },
    procedure: settings.procedure(),
    playersRollSaves: settings.playersRollSaves(),
    undead: isMonster(actor) && actor.system.undead,
    roll: dice.roller({ level: actor.system.stats.level }),
    rollOn: (table) => dice.rollOn(table),
    newId: () => foundry.utils.randomID(),
    statsOf: (body) => {
      const { scores, conditions, afflictions } = body;
      return deriveStats({
        ...actor.system.facts,
        scores,
        conditions,
        afflictions,
        helpless: lifeState(body) !== "up",
      });
    },
    table: loadTable,
    afflictionOf,
  };
}

function requireWriter(): void {
  if (hasOtherWriter()) throw new Superseded(t("Refusal.superseded"));
}

type Work = (ledger: Ledger) => unknown;

/** `transact` for a caller that already holds the actor's place in the queue. */
export async function runLedger(actor: Creature, work: Work, telling: Telling = {}): Promise<void> {
  requireWriter();
  if (!actor.isOwner) refuse("needsGM");
  await finishItemWrites(actor);
  const before = readBody(actor);
  // A prompt for dice by hand would hold up everything else in this actor's queue.
  const dice = new Dice(false);
  const ledger = new Ledger(before.body, before.books, worldFor(actor, dice));
  await bringUpToDate(ledger);
  await work(ledger);
  requireWriter();
  const added = await writeBody(actor, before, ledger);
  await postNotice(actor, before.body, ledger, dice.rolls, telling);
  // An injury that comes back because its cure was undone is not a new one.
  const isUndoing = ledger.happenings.some(({ key }) => key === "undone");
  for (const injury of added)
    if (injury.type === "injury" && !isUndoing) Hooks.callAll("grizzled.injury", { actor, injury });
  if (isDead(ledger.body) && !isDead(before.body)) {
    Hooks.callAll("grizzled.death", { actor, cause: spoken(ledger.body.life.cause) || ledger.from });
  }
}

/**
 * The one way in which play changes a creature. In its turn in that actor's queue, it reads the actor,
 * lets the rules work on it, writes what changed and tells the table. If `work` throws, nothing is written.
 */
export function transact(actor: Creature, work: Work, telling?: Telling): Promise<void> {
  return inQueue([actor.uuid], () => runLedger(actor, work, telling));
}
