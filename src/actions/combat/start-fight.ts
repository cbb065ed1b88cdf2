import { isCombatantHidden } from "../../foundry/appearance";
import { audienceFor } from "../../foundry/chat";
import { creaturesIn } from "../../foundry/creatures";
import { Dice } from "../../foundry/dice";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { can, type Creature } from "../../models/kinds";
import { isSurprised, READINESS, type Readiness } from "../../rules/combat/initiative";
import type { Condition } from "../../rules/effects/conditions";
import type { Ledger } from "../../rules/life/ledger";
import { surprise } from "../../rules/life/stances";
import { cardData } from "../../writer/cards";
import { changeCreature } from "../../writer/creature";
import { defineOperation } from "../../writer/operations";
import { oneOf, text } from "../../writer/payload";
import { requireGM } from "../../writer/permissions";
import type { Transaction } from "../../writer/transaction";
import { rollInitiative } from "./initiative";

const SIDES = ["party", "foes"] as const;
export type Sides = Record<(typeof SIDES)[number], Readiness>;

/** A friendly monster stands with the party too. */
function sideOf(combat: Combat.Implementation, actor: Creature): keyof Sides {
  const token = combat.combatants.find((combatant) => combatant.actor === actor)?.token;
  return can(actor, "standWithParty") || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY
    ? "party"
    : "foes";
}

async function rollSurprise(
  tx: Transaction,
  combat: Combat.Implementation,
  sides: Sides,
): Promise<(keyof Sides)[]> {
  if (sides.party === "aware" && sides.foes === "aware") return [];
  const dice = new Dice(false);
  const surprised: (keyof Sides)[] = [];
  const passages = [];
  // Telling of foes who are all hidden would give them away.
  const unseen = combat.combatants.contents.every(
    (each) => isCombatantHidden(each) || can(each.actor, "standWithParty"),
  );
  for (const side of SIDES) {
    const readiness = sides[side];
    const d6 = readiness === "wary" ? (await dice.throw("1d6")).total : 0;
    const caught = isSurprised(readiness, d6);
    if (caught) surprised.push(side);
    const text = t(`Surprise.${readiness === "wary" && caught ? "caught" : readiness}`, { d6 });
    passages.push({ heading: t(`Surprise.side.${side}`), text, secret: false });
  }
  const key = surprised.length === 2 ? "both" : (surprised[0] ?? "nobody");
  const outcome = {
    key,
    text: t(`Surprise.outcome.${key}`),
    tone: key === "party" ? "bad" : key === "foes" ? "good" : "plain",
  } as const;
  const posting = unseen ? { audience: audienceFor("gm") } : { rolls: dice.rolls };
  tx.post(
    cardData(
      "notice",
      null,
      { title: t("Surprise.title"), img: "systems/grizzled/icons/surprised.svg", outcome, passages },
      posting,
    ),
  );
  return surprised;
}

/** The combats that this client is beginning, so that a second press rolls nothing. */
const starting = new WeakSet<object>();

async function begin(combat: Combat.Implementation, areAllSurprised: boolean): Promise<void> {
  starting.add(combat);
  try {
    const unrolled = combat.combatants.filter(({ initiative }) => initiative === null);
    await rollInitiative(combat, unrolled, false);
    await combat.begin();
    if (areAllSurprised) await combat.nextRound();
  } finally {
    starting.delete(combat);
  }
}

const requestStart = defineOperation(
  "startFight",
  { combat: text, party: oneOf(READINESS), foes: oneOf(READINESS) },
  async (asked, tx) => {
    requireGM(tx.user);
    const combat = game.combats.get(asked.combat) ?? refuse("badRequest");
    if (combat.started || starting.has(combat)) return;
    const sides = await rollSurprise(tx, combat, asked);
    for (const actor of sides.length < 2 ? creaturesIn(combat) : []) {
      if (!sides.includes(sideOf(combat, actor))) continue;
      await changeCreature(tx, actor, (ledger) =>
        surprise(
          ledger,
          ledger.world.moment.combats.find(({ id }) => id === combat.id),
        ),
      );
    }
    tx.afterwards.push(() => begin(combat, sides.length === 2));
  },
);

/** Rolls surprise, and initiative for those who have none, and begins. */
export async function startFight(
  combat: Combat.Implementation,
  { party = "aware", foes = "aware" }: Partial<Sides> = {},
): Promise<void> {
  await requestStart({ combat: combat.id ?? "", party, foes });
}

const requestSurpriseEnd = defineOperation("endSurprise", { combat: text }, async (asked, tx) => {
  requireGM(tx.user);
  const combat = game.combats.get(asked.combat);
  const isOver = (condition: Condition) =>
    condition.status === "surprised" && condition.combat === asked.combat;
  const end = (ledger: Ledger) =>
    ledger.amend({ conditions: ledger.body.conditions.filter((condition) => !isOver(condition)) });
  for (const actor of combat ? creaturesIn(combat) : [])
    if (actor.system.conditions.some(isOver)) await changeCreature(tx, actor, end);
});

/** A combat that is stepped back to before its start is begun afresh, and may have no surprise this time. */
export async function endSurprise(combat: Combat.Implementation): Promise<void> {
  await requestSurpriseEnd({ combat: combat.id ?? "" });
}
