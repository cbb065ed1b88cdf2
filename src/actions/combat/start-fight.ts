import { creaturesIn } from "../../foundry/creatures";
import { Dice } from "../../foundry/dice";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { can, type Creature } from "../../models/kinds";
import type { Condition } from "../../rules/effects/conditions";
import { isSurprised, READINESS, type Readiness } from "../../rules/combat/initiative";
import type { Ledger } from "../../rules/life/ledger";
import { surprise } from "../../rules/life/stances";
import { isOneOf } from "../../rules/common/vocabulary";
import { audienceFor } from "../../foundry/chat";
import { postCard } from "../rolls/roll-card";
import { rollInitiative } from "./initiative";
import { inQueue } from "../../writer/queue";
import { defineRequest, requireGM } from "../../writer/requests";
import { transact } from "../../writer/transact";

const SIDES = ["party", "foes"] as const;
export type Sides = Record<(typeof SIDES)[number], Readiness>;

/** A friendly monster stands with the party too. */
function sideOf(combat: Combat.Implementation, actor: Creature): keyof Sides {
  const token = combat.combatants.find((combatant) => combatant.actor === actor)?.token;
  return can(actor, "standWithParty") || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY
    ? "party"
    : "foes";
}

async function rollSurprise(combat: Combat.Implementation, sides: Sides): Promise<(keyof Sides)[]> {
  if (sides.party === "aware" && sides.foes === "aware") return [];
  const dice = new Dice();
  const surprised: (keyof Sides)[] = [];
  const passages = [];
  // Telling of foes who are all hidden would give them away.
  const unseen = combat.combatants.contents.every(
    ({ hidden, actor }) => hidden || can(actor, "standWithParty"),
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
  await postCard(
    "notice",
    null,
    { title: t("Surprise.title"), img: "systems/grizzled/icons/surprised.svg", outcome, passages },
    posting,
  );
  return surprised;
}

const requestStart = defineRequest(
  "startFight",
  { combat: "", party: "", foes: "" },
  async (asked, { user }) => {
    requireGM(user);
    const { party, foes } = asked;
    const combat = game.combats.get(asked.combat);
    if (!combat || !isOneOf(READINESS, party) || !isOneOf(READINESS, foes)) refuse("badRequest");
    await inQueue([`${combat.uuid}.start`], async () => {
      if (combat.started) return;
      const sides = await rollSurprise(combat, { party, foes });
      const caught = creaturesIn(combat).filter((actor) => sides.includes(sideOf(combat, actor)));
      if (sides.length < 2) {
        await Promise.all(
          caught.map((actor) =>
            transact(actor, (ledger) =>
              surprise(
                ledger,
                ledger.world.moment.combats.find(({ id }) => id === combat.id),
              ),
            ),
          ),
        );
      }
      await rollInitiative(
        combat,
        combat.combatants.filter(({ initiative }) => initiative === null),
        false,
      );
      await combat.begin();
      if (sides.length === 2) await combat.nextRound();
    });
  },
);

/** A combat that is stepped back to before its start is begun afresh, and may have no surprise this time. */
export async function endSurprise(combat: Combat.Implementation): Promise<void> {
  const isOver = (condition: Condition) => condition.status === "surprised" && condition.combat === combat.id;
  const end = (ledger: Ledger) =>
    ledger.amend({ conditions: ledger.body.conditions.filter((condition) => !isOver(condition)) });
  const surprised = creaturesIn(combat).filter(({ system }) => system.conditions.some(isOver));
  await Promise.all(surprised.map((actor) => transact(actor, end)));
}

/** Rolls surprise, and initiative for those who have none, and begins. */
export function startFight(
  combat: Combat.Implementation,
  { party = "aware", foes = "aware" }: Partial<Sides> = {},
): Promise<void> {
  return requestStart({ combat: combat.id ?? "", party, foes });
}
