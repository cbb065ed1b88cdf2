import { momentOf, moments } from "../../foundry/clock";
import { creatureAt, everyone, requireCreature } from "../../foundry/creatures";
import { attempt, refuse } from "../../foundry/refusal";
import { CardModel } from "../../models/cards/card";
import { isAffliction, type Creature } from "../../models/kinds";
import { runningCombat, SECONDS } from "../../rules/common/time";
import { awaitsRound } from "../../rules/life/body";
import type { Rest } from "../../rules/life/healing";
import { originOf } from "../../rules/life/history";
import { mayBeDue } from "../../rules/life/passing-time";
import { endRound } from "../../rules/life/rounds";
import { changeCreature } from "../../writer/creature";
import { leads } from "../../writer/lead";
import { defineOperation } from "../../writer/operations";
import { number, text } from "../../writer/payload";
import { requireGM } from "../../writer/permissions";
import { inQueue } from "../../writer/queue";

export const REST_SECONDS: Record<Rest, number> = { night: 8 * SECONDS.hours, day: SECONDS.days };
const MOST_YEARS = 100;

/** It does only what was due anyway, so anyone may ask for it. */
const requestCatchUp = defineOperation("catchUp", { actor: text }, async ({ actor }, tx) => {
  const creature = creatureAt(actor);
  if (creature) await changeCreature(tx, creature);
});

/** Carries out whatever the rounds and the clock have made due. Only the active GM does. */
export async function settleEveryone(): Promise<void> {
  if (!leads()) return;
  const momentFor = moments();
  const due = everyone().filter((actor) => {
    const { vitals, conditions } = actor.system;
    const timed = actor.items.contents.filter(isAffliction).map(({ system }) => system);
    return mayBeDue({ ...vitals, conditions }, timed, momentFor(actor));
  });
  await Promise.all(due.map(({ uuid }) => attempt(() => requestCatchUp({ actor: uuid }))));
}

/**
 * Asks for something that moves the clock, with the time that the asker saw. Two GMs who press together see
 * the same time and mean the same hour, while one GM's presses wait for each other and all count.
 */
export function fromNow<Result>(request: (from: number) => Promise<Result>): Promise<Result> {
  return inQueue(["clock"], () => request(game.time.worldTime));
}

const requestRound = defineOperation("round", { from: number }, async ({ from }, tx) => {
  requireGM(tx.user);
  if (tx.time !== from) return;
  const waiting = everyone().filter(({ system }) => awaitsRound(system.vitals));
  const outside = waiting.filter((actor) => !runningCombat(momentOf(actor)));
  if (waiting.length && !outside.length) refuse("useTracker");
  for (const actor of outside) await changeCreature(tx, actor, endRound);
  tx.time += SECONDS.rounds;
});

/** One round for everyone who is not in a running combat. */
export async function passRound(): Promise<void> {
  await fromNow((from) => requestRound({ from }));
}

const requestReminder = defineOperation("remind", { actor: text }, async ({ actor }, tx) => {
  requireGM(tx.user);
  await changeCreature(tx, requireCreature(actor), (ledger) =>
    ledger.tell("stillBleeding", { hp: ledger.body.hp }),
  );
});

/** Posts a card from which their rounds can be played out. */
export async function remindOfBleeding({ uuid }: Creature): Promise<void> {
  await requestReminder({ actor: uuid });
}

export function requireSpan(seconds: number): void {
  if (seconds < 0) refuse("negativeAmount");
  if (!(seconds <= MOST_YEARS * 365 * SECONDS.days)) refuse("tooLong", { years: MOST_YEARS });
}

const requestTime = defineOperation(
  "passTime",
  { from: number, seconds: number },
  ({ from, seconds }, tx) => {
    requireGM(tx.user);
    requireSpan(seconds);
    if (tx.time === from) tx.time += seconds;
  },
);

export async function moveClock(seconds: number): Promise<void> {
  await fromNow((from) => requestTime({ from, seconds }));
}

const requestCardTime = defineOperation("cardTime", { message: text }, async (asked, tx) => {
  requireGM(tx.user);
  const card = game.messages.get(asked.message)?.system;
  if (!(card instanceof CardModel)) refuse("cardGone");
  await changeCreature(tx, requireCreature(card.actor), (ledger) => {
    if (ledger.claim(originOf(asked.message, "time"))) tx.time += card.seconds;
  });
});

/** Moves the clock by the time that a card's study or repentance took, once. */
export async function moveClockByCard(message: ChatMessage.Implementation): Promise<void> {
  await requestCardTime({ message: message.id ?? "" });
}
