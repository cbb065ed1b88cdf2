import { gmIds } from "../../foundry/chat";
import { t } from "../../foundry/text";

/** With one id there can be only one greeting, even if two GMs arrive in the same instant. */
const GREETING_ID = "grizzledGreeting";

export async function greet(): Promise<void> {
  await game.settings.set("grizzled", "greeted", true);
  if (game.messages.has(GREETING_ID)) return;
  const greeting = { _id: GREETING_ID, content: t("Greeting.title"), whisper: gmIds() };
  await ChatMessage.implementation.create({ ...greeting, type: "greeting" }, { keepId: true });
}
