import { gmIds } from "../foundry/chat";
import { inform, Refusal, refuse } from "../foundry/refusal";
import { t } from "../foundry/text";
import { OperationModel } from "../models/cards/operation";
import { RequestModel } from "../models/cards/request";

interface Waiting {
  result: string;
  resolve(refusal: string): void;
}

/** This client's requests that have no answer yet, by ticket. */
const waiting = new Map<string, Waiting>();

/** Asks the writer by a hidden chat message, because there the server names the sender. */
export async function sendRequest(name: string, payload: Record<string, unknown>, ticket: string) {
  const mine: Waiting = { result: "", resolve: () => {} };
  const promise = new Promise<string>((resolve) => (mine.resolve = resolve));
  waiting.set(ticket, mine);
  try {
    const system = { name, payload, ticket };
    if (!(await ChatMessage.implementation.create({ type: "request", whisper: gmIds(), system })))
      refuse("writeRefused");
    const refusal = await promise;
    if (refusal) throw new Refusal(refusal);
    return mine.result;
  } finally {
    waiting.delete(ticket);
  }
}

/** The record of an operation names what it will make. */
export function noteResult({ system }: ChatMessage.Implementation): void {
  const mine = system instanceof OperationModel && waiting.get(system.ticket);
  if (mine) mine.result = system.result;
}

/** A request is answered by being deleted. */
export function noteAnswer({ system }: ChatMessage.Implementation): void {
  if (system instanceof RequestModel) waiting.get(system.ticket)?.resolve(system.refusal);
}

/** With the last GM gone, the requests stay in the log for the next. */
export function stopWaiting(): void {
  if (game.users.activeGM || !waiting.size) return;
  inform(t("Notice.waitingForGM"));
  for (const mine of waiting.values()) mine.resolve("");
}
