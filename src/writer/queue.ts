import { leads } from "../foundry/leading-tab";
import { Refusal } from "../foundry/refusal";

const tails = new Map<string, Promise<unknown>>();
let gate: Promise<unknown> = Promise.resolve();

/** Holds back every job that is queued from now on, until `work` is over. */
export function holdQueues(work: Promise<unknown>): void {
  gate = Promise.allSettled([gate, work]).then(() => undefined);
}

/** Runs `job` once all earlier jobs on any of these keys are done. A job must not wait for another on its keys. */
export function inQueue<Result>(keys: readonly string[], job: () => Promise<Result>): Promise<Result> {
  const result = Promise.all([gate, ...keys.map((key) => tails.get(key))]).then(job);
  const tail = Promise.allSettled([result]).then(() => {
    for (const key of keys) if (tails.get(key) === tail) tails.delete(key);
  });
  for (const key of keys) tails.set(key, tail);
  return result;
}

/** Whether this client carries out what follows from a change made by `userId`. */
export function isWriter(userId: string): boolean {
  return game.users.activeGM ? leads() : userId === game.user.id;
}

export function hasOtherWriter(): boolean {
  return !!game.users.activeGM && !leads();
}

/** Another GM became the writer while this work waited. It has written nothing, and is now theirs to do. */
export class Superseded extends Refusal {}

/** For work that the new writer finds without being asked. */
export function unlessSuperseded(error: unknown): void {
  if (!(error instanceof Superseded)) throw error;
}
