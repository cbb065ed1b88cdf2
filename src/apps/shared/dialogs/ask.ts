import { escaped } from "../../../foundry/text";
import { showDialog } from "./show";

/** Asks a question in plain text, with a button for each answer. Null if the window is closed. */
export async function ask<Answer extends string>(
  title: string,
  question: string,
  answers: [Answer, string][],
): Promise<Answer | null> {
  const chosen = await showDialog({
    title,
    content: `<p>${escaped(question)}</p>`,
    buttons: answers.map(([action, label], index) => ({ action, label, default: index === 0 })),
  });
  return answers.find(([answer]) => answer === chosen)?.[0] ?? null;
}
