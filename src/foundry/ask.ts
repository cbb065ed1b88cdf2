import { escaped } from "./text";

/** Asks a question in plain text, with a button for each answer. Null if the window is closed. */
export async function ask<Answer extends string>(
  title: string,
  question: string,
  answers: [Answer, string][],
): Promise<Answer | null> {
  const chosen: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["grizzled", "gz-dialog"],
    window: { title },
    position: { width: 420 },
    // Core's End Combat is modal, and may be waiting for this answer. Only another modal can be pressed over it.
    modal: !!document.querySelector("dialog:modal"),
    content: `<p>${escaped(question)}</p>`,
    buttons: answers.map(([action, label], index) => ({ action, label, default: index === 0 })),
  });
  return answers.find(([answer]) => answer === chosen)?.[0] ?? null;
}
