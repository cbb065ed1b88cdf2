import { holderAt } from "../../foundry/holders";
import { t } from "../../foundry/text";
import { CardModel } from "../../models/cards/card";
import { fail } from "./expect";

const FLAG = "flags.grizzled.selfCheck";

interface Stored {
  id: string | null;
}

/** Create data for a temporary document. The flag holds its id, so a copy that a GM makes is not temporary. */
export function temporaryData(runner = game.user.id, _id = foundry.utils.randomID()) {
  return { _id, [FLAG]: `${_id}.${runner}` };
}

/** The id of the GM whose self-check made this, or "" for anything else. */
export function runnerOf(document: Stored | null | undefined): string {
  const [id, runner = ""] = String(document && foundry.utils.getProperty(document, FLAG)).split(".");
  return id === document?.id ? runner : "";
}

/** The same for a card, which has no id until the server has it. */
export function runnerOfCard(message: ChatMessage.Implementation): string {
  return String(foundry.utils.getProperty(message, FLAG) ?? "");
}

/** Keeps a card about a temporary actor from everyone else. A whisper with dice would show as a placeholder. */
export function whisperToRunner(message: ChatMessage.Implementation): void {
  const runner = message.system instanceof CardModel && runnerOf(holderAt(message.system.actor));
  const whispered = { whisper: [runner || ""], rolls: [], sound: null, [FLAG]: runner };
  if (runner) message.updateSource(whispered);
}

/** The temporary documents of the GMs that `fits` picks. */
export function temporaryDocuments(fits: (runner: string) => boolean) {
  const picks = (runner: string) => !!runner && fits(runner);
  const isPicked = (document: Stored) => picks(runnerOf(document));
  return {
    combats: game.combats.filter(isPicked),
    scenes: game.scenes.filter(isPicked),
    actors: game.actors.filter(isPicked),
    messages: game.messages.filter((message) => picks(runnerOfCard(message))),
  };
}

export function countOf(found: ReturnType<typeof temporaryDocuments>): number {
  return Object.values(found).flat().length;
}

/** Posts a plain temporary message, which only its author sees. */
export async function postNote(data: object = {}): Promise<ChatMessage.Implementation> {
  const note = { content: t("SelfCheck.title"), whisper: [game.user.id], [FLAG]: game.user.id, ...data };
  return (
    (await ChatMessage.implementation.create(note, { keepId: true })) ??
    fail("notCreated", { what: "ChatMessage" })
  );
}
