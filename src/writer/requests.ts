import { gmIds } from "../foundry/chat";
import { publicNameOf } from "../foundry/creatures";
import { leads } from "../foundry/leading-tab";
import { inform, reasonOf, Refusal, refuse } from "../foundry/refusal";
import { t } from "../foundry/text";
import { RequestModel } from "../models/cards/request";
import { hasOtherWriter, Superseded, unlessSuperseded } from "./queue";

type Payload = Record<string, string | number | boolean>;

export interface Asker {
  user: User.Implementation;
  /** The same however often this request is carried out. */
  cause: string;
}

/** A default of `true` or `false` stands for either. */
type Widened<Shape> = { [Key in keyof Shape]: Shape[Key] extends boolean ? boolean : Shape[Key] };

type Handler = (payload: Record<string, unknown>, asker: Asker) => Promise<void>;

const handlers = new Map<string, Handler>();
const waiting = new Map<string, (refusal: string) => void>();
const answering = new Set<string>();

/** Anyone may have written a payload, so each value must be of its default's type. */
function checked<Shape extends Payload>(defaults: Shape, payload: Record<string, unknown>): Widened<Shape> {
  const values = Object.entries(defaults).map(([key, fallback]) => {
    const value = payload[key] ?? fallback;
    const fits = typeof value === typeof fallback && (typeof value !== "number" || Number.isFinite(value));
    return fits ? [key, value] : refuse("badRequest");
  });
  return Object.fromEntries(values) as Widened<Shape>;
}

async function send(name: string, payload: Record<string, unknown>, _id: string): Promise<void> {
  const answer = new Promise<string>((resolve) => waiting.set(_id, resolve));
  const data = { _id, type: "request" as const, whisper: gmIds(), system: { name, payload } };
  if (!(await ChatMessage.implementation.create(data, { keepId: true }))) refuse("badRequest");
  const refusal = await answer;
  if (refusal) throw new Refusal(refusal);
}

/**
 * Makes something that the active GM's client carries out for whoever asks. `run` must check that the
 * asker may. With no GM connected it runs on the asker's client, which can change only what they own.
 */
export function defineRequest<Shape extends Payload>(
  name: string,
  defaults: Shape,
  run: (payload: Widened<Shape>, asker: Asker) => Promise<unknown>,
): (payload: Partial<Widened<Shape>>) => Promise<void> {
  const handler: Handler = async (payload, asker) => void (await run(checked(defaults, payload), asker));
  handlers.set(name, handler);
  return async (payload) => {
    const cause = foundry.utils.randomID();
    try {
      if (!hasOtherWriter()) return await handler(payload, { user: game.user, cause });
    } catch (error) {
      unlessSuperseded(error);
    }
    await send(name, payload, cause);
  };
}

export function requireGM(user: User.Implementation = game.user): void {
  if (!user.isGM) refuse("gmOnly");
}

export function requireOwner(actor: Actor.Implementation, user: User.Implementation = game.user): void {
  if (!actor.testUserPermission(user, "OWNER")) refuse("notOwner", { name: publicNameOf(actor) });
}

async function answer(message: ChatMessage.Implementation): Promise<void> {
  const { id, system, author } = message;
  if (!id || !(system instanceof RequestModel) || !leads() || answering.has(id)) return;
  answering.add(id);
  let isOurs = true;
  try {
    const handler = handlers.get(system.name);
    if (author && !system.refusal)
      await (handler ?? refuse("badRequest"))(system.payload, { user: author, cause: id });
  } catch (error) {
    isOurs = !(error instanceof Superseded);
    if (!isOurs) return;
    const reason = reasonOf(error);
    if (game.messages.has(id)) await message.update({ system: { refusal: reason ?? t("Refusal.failed") } });
    if (reason === null) throw error;
  } finally {
    if (isOurs && game.messages.has(id)) await message.delete();
    answering.delete(id);
  }
}

/** Takes up what a GM who has left did not finish. */
export async function answerOutstanding(): Promise<void> {
  await Promise.all(game.messages.filter(({ type }) => type === "request").map(answer));
}

function stopWaiting(id: string, refusal: string): void {
  waiting.get(id)?.(refusal);
  waiting.delete(id);
}

export function listenForRequests(): void {
  Hooks.on("createChatMessage", (message) => void answer(message));
  Hooks.on("deleteChatMessage", ({ id, system }) => {
    if (system instanceof RequestModel) stopWaiting(id ?? "", system.refusal);
  });
  Hooks.on("userConnected", () => {
    if (game.users.activeGM || !waiting.size) return;
    inform(t("Notice.waitingForGM"));
    for (const id of waiting.keys()) stopWaiting(id, "");
  });
}
