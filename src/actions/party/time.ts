import { nameOf } from "../../foundry/appearance";
import { momentOf, moments } from "../../foundry/clock";
import { creatureAt, everyone, requireCreature } from "../../foundry/creatures";
import { attempt, refuse } from "../../foundry/refusal";
import { CardModel } from "../../models/cards/card";
import { isAffliction, type Creature } from "../../models/kinds";
import { runningCombat, SECONDS } from "../../rules/common/time";
import { awaitsRound } from "../../rules/life/body";
import { isApplied, originOf } from "../../rules/life/history";
import { mayBeDue } from "../../rules/life/passing-time";
import { endRound } from "../../rules/life/rounds";
import { changeCreature } from "../../writer/creature";
import { leads } from "../../writer/lead";
import { defineOperation } from "../../writer/operations";
import { number, text } from "../../writer/payload";
import { requireGM } from "../../writer/permissions";
import { inQueue } from "../../writer/queue";
import type { Transaction } from "../../writer/transaction";
import { burnDown } from "../inventory/lights";
import { combatFollowedBy, refuseIfInDanger, whoIsInDanger, type Endangered } from "./danger";

const MOST_YEARS = 100;

/** It does only what was due anyway, so anyone may ask for it. */
const requestCatchUp = defineOperation("catchUp", { actor: text }, async ({ actor }, tx) => {
  const creature = creatureAt(actor);
  if (creature) await changeCreature(tx, creature);
});

function whoIsDue(time: number, current = (actor: Creature) => actor): Creature[] {
  const momentFor = moments();
  return everyone().filter((stored) => {
    const { system, items } = current(stored);
    const timed = items.contents.filter(isAffliction).map(({ id, system }) => ({ ...system, id }));
    return mayBeDue({ ...system.vitals, conditions: system.conditions, losses: system.losses }, timed, {
      ...momentFor(stored),
      time,
    });
  });
}

/** Carries out whatever the rounds and the clock have made due. Only the active GM does. */
export async function settleEveryone(): Promise<void> {
  const due = leads() ? whoIsDue(game.time.worldTime) : [];
  await Promise.all(due.map(({ uuid }) => attempt(() => requestCatchUp({ actor: uuid }))));
}

/**
 * The one way for an operation to pass time. It moves `tx.time`, brings everyone up to it and burns their
 * lights. If that would put anyone in danger it does none of this, and gives them: the caller stops there.
 */
export async function advanceTime(tx: Transaction, seconds: number): Promise<Endangered[]> {
  requireSpan(seconds);
  const current = (actor: Creature): Creature => tx.current(actor);
  const endangered = whoIsInDanger(seconds, everyone().map(current), tx.time);
  if (endangered.length) return endangered;
  tx.time += seconds;
  for (const actor of whoIsDue(tx.time, current)) await changeCreature(tx, actor);
  for (const actor of everyone()) burnDown(tx, actor);
  return [];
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
  const outside = waiting.filter((actor) => !combatFollowedBy(actor));
  if (waiting.length && !outside.length) refuse("useTracker");
  for (const actor of outside) await changeCreature(tx, actor, endRound);
  refuseIfInDanger(await advanceTime(tx, SECONDS.rounds));
});

/** One round for everyone who is not in a running combat. */
export async function passRound(): Promise<void> {
  await fromNow((from) => requestRound({ from }));
}

export function requireSpan(seconds: number): void {
  if (seconds < 0) refuse("negativeAmount");
  if (!(seconds <= MOST_YEARS * 365 * SECONDS.days)) refuse("tooLong", { years: MOST_YEARS });
}

const requestTime = defineOperation(
  "passTime",
  { from: number, seconds: number },
  async ({ from, seconds }, tx) => {
    requireGM(tx.user);
    if (tx.time === from) refuseIfInDanger(await advanceTime(tx, seconds));
  },
);

export async function moveClock(seconds: number): Promise<void> {
  await fromNow((from) => requestTime({ from, seconds }));
}

const requestCardTime = defineOperation("cardTime", { message: text }, async (asked, tx) => {
  requireGM(tx.user);
  const card = game.messages.get(asked.message)?.system;
  if (!(card instanceof CardModel)) refuse("cardGone");
  const actor = requireCreature(card.actor);
  const origin = originOf(asked.message, "time");
  if (isApplied(actor.system.history, origin)) return;
  await changeCreature(tx, actor, (ledger) => ledger.claim(origin));
  refuseIfInDanger(await advanceTime(tx, card.seconds));
});

/** Moves the clock by the time that a card's study or repentance took, once. */
export async function moveClockByCard(message: ChatMessage.Implementation): Promise<void> {
  await requestCardTime({ message: message.id ?? "" });
}

/** Nobody rests, studies or repents in a running combat. */
export function requireOutOfCombat(actor: Creature): void {
  if (runningCombat(momentOf(actor))) refuse("inCombat", { name: nameOf(actor) });
}
