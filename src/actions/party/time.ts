import { ask } from "../../foundry/ask";
import { momentOf, moments } from "../../foundry/clock";
import { everyone, nameOf, requireCreature } from "../../foundry/creatures";
import { leads } from "../../foundry/leading-tab";
import { attempt, refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { CardModel } from "../../models/cards/card";
import { isAffliction, type Creature } from "../../models/kinds";
import { awaitsRound } from "../../rules/life/body";
import { canRest, takeRest } from "../../rules/life/care";
import type { Rest } from "../../rules/life/healing";
import { mayBeDue } from "../../rules/life/passing-time";
import { endRound } from "../../rules/life/rounds";
import { runningCombat, SECONDS } from "../../rules/common/time";
import { ruleOn } from "../health/dying";
import { hasUnfinishedWrites } from "../../writer/items";
import { inQueue, unlessSuperseded } from "../../writer/queue";
import { defineRequest, requireGM, requireOwner } from "../../writer/requests";
import { transact } from "../../writer/transact";

export const REST_SECONDS: Record<Rest, number> = { night: 8 * SECONDS.hours, day: SECONDS.days };

/** Carries out whatever the rounds and the clock have made due. Only the active GM does. */
export async function settleEveryone(): Promise<void> {
  if (!leads()) return;
  const momentFor = moments();
  const due = everyone().filter((actor) => {
    const { vitals, conditions } = actor.system;
    const timed = actor.items.contents.filter(isAffliction).map(({ system }) => system);
    return hasUnfinishedWrites(actor) || mayBeDue({ ...vitals, conditions }, timed, momentFor(actor));
  });
  await Promise.all(
    due.map((actor) => attempt(() => transact(actor, () => undefined).catch(unlessSuperseded))),
  );
}

const requestRound = defineRequest("round", { from: 0 }, ({ from }, { user, cause }) =>
  inQueue(["clock"], async () => {
    requireGM(user);
    // Two GMs who press the button together mean the same round.
    if (game.time.worldTime !== from) return;
    const waiting = everyone().filter(({ system }) => awaitsRound(system.vitals));
    const outside = waiting.filter((actor) => !runningCombat(momentOf(actor)));
    if (waiting.length && !outside.length) refuse("useTracker");
    await Promise.all(
      outside.map((actor) => transact(actor, (ledger) => ledger.claim(cause) && endRound(ledger))),
    );
    await game.time.advance(SECONDS.rounds);
  }),
);

/** One round for everyone who is not in a running combat. */
export function passRound(): Promise<void> {
  return requestRound({ from: game.time.worldTime });
}

const requestReminder = defineRequest("remind", { actor: "" }, async ({ actor }, { user }) => {
  requireGM(user);
  await transact(requireCreature(actor), (ledger) => ledger.tell("stillBleeding", { hp: ledger.body.hp }));
});

export type BleedingAnswer = "nobody" | "stabilised" | "playOut" | "cancelled";

/** Asks the GM what becomes of those who bleed, before something that would skip their rounds. */
export async function askAboutBleeding(actors: readonly Creature[]): Promise<BleedingAnswer> {
  const bleeding = actors.filter(({ system }) => system.state === "bleeding");
  if (!bleeding.length) return "nobody";
  const answer = await ask(
    t("Ask.bleedingTitle"),
    t("Ask.bleeding", { names: bleeding.map(nameOf).join(", ") }),
    [
      ["playOut", t("Ask.playOut")],
      ["stabilised", t("Ask.stabilise")],
    ],
  );
  if (answer === "stabilised") await Promise.all(bleeding.map((actor) => ruleOn(actor, "stabilise")));
  if (answer === "playOut") await Promise.all(bleeding.map(({ uuid }) => requestReminder({ actor: uuid })));
  return answer ?? "cancelled";
}

/** Whether time may jump: nobody bleeds, or the GM has stabilised them. */
async function clearForTime(): Promise<boolean> {
  requireGM();
  return ["nobody", "stabilised"].includes(await askAboutBleeding(everyone()));
}

/** Moves the clock on. False if the GM chose to play out someone's bleeding instead. */
export async function passTime(seconds: number): Promise<boolean> {
  if (!Number.isFinite(seconds) || seconds < 0) refuse("negativeAmount");
  if (!(await clearForTime())) return false;
  await game.time.advance(seconds);
  return true;
}

const requestCardTime = defineRequest("cardTime", { message: "" }, async (asked, { user }) => {
  requireGM(user);
  const card = game.messages.get(asked.message)?.system;
  if (!(card instanceof CardModel)) refuse("cardGone");
  let isFirst = false;
  await transact(requireCreature(card.actor), (ledger) => (isFirst = ledger.claim(`${asked.message}.time`)));
  if (isFirst) await game.time.advance(card.seconds);
});

/** Moves the clock by the time that a card's study or repentance took, once. */
export async function passCardTime(message: ChatMessage.Implementation): Promise<void> {
  if (await clearForTime()) await requestCardTime({ message: message.id ?? "" });
}

function requireRestCount(count: number): void {
  if (!Number.isInteger(count) || count < 1 || count > 365) refuse("badRestCount");
}

const requestRest = defineRequest(
  "rest",
  { actor: "", day: false, count: 1, together: false },
  async (asked, { user, cause }) => {
    const actor = requireCreature(asked.actor);
    requireOwner(actor, user);
    requireRestCount(asked.count);
    await transact(
      actor,
      async (ledger) => {
        if (!canRest(ledger.body))
          refuse("cannotRest", { name: nameOf(actor), state: t(`State.${actor.system.state}`) });
        if (ledger.claim(cause)) await takeRest(ledger, asked.day ? "day" : "night", asked.count);
      },
      { shownOnCard: asked.together },
    );
  },
);

/** Heals one creature for some nights, or whole days in bed. It leaves the clock alone. */
export function rest(actor: Creature, kind: Rest, count = 1): Promise<void> {
  return requestRest({ actor: actor.uuid, day: kind === "day", count });
}

/** Rests them all and moves the clock. False if the GM chose to play out someone's bleeding instead. */
export async function restTogether(actors: readonly Creature[], kind: Rest, count = 1): Promise<boolean> {
  requireRestCount(count);
  if (!(await clearForTime())) return false;
  const living = actors.filter(({ system }) => system.state !== "dead");
  await Promise.all(
    living.map((actor) =>
      attempt(() => requestRest({ actor: actor.uuid, day: kind === "day", count, together: true })),
    ),
  );
  await game.time.advance(REST_SECONDS[kind] + (count - 1) * SECONDS.days);
  return true;
}
