import { t } from "../../foundry/text";

/** Puts an inline link in the chat, for the players to press. `words` must be ours, such as "skill search". */
export async function callForRoll(words: string): Promise<void> {
  await ChatMessage.implementation.create({ content: `<p>${t("Link.call", { link: `[[/${words}]]` })}</p>` });
}
