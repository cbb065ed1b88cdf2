import { InputError, type Notice } from "../rules/common/input-error";
import type { KeyIn } from "../rules/common/text-keys";
import { appearanceOf } from "./appearance";
import { escaped, t, type Words } from "./text";

/** Something cannot be done, for a reason that the user should be told. The message is plain text. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly wordedFor: (reader: User.Implementation) => string = () => message,
  ) {
    super(message);
  }
}

/** Give a creature in place of its name, and it is named as it appears to whoever reads the refusal. */
export function refuse(
  key: KeyIn<"Refusal">,
  data: Record<string, string | number | Actor.Implementation> = {},
): never {
  const worded = (reader?: User.Implementation) => {
    const words: Words = {};
    for (const [field, value] of Object.entries(data))
      words[field] = typeof value === "object" ? appearanceOf(value, reader).name : value;
    return t(`Refusal.${key}`, words);
  };
  throw new Refusal(worded(), worded);
}

/** The pure rules and importers give a code, since they cannot see the language file. */
export function noticeText({ code, data }: Notice): string {
  return t(`Input.${code}`, data);
}

/** The reason to show, or null for an error that is a fault of ours. */
export function reasonOf(error: unknown, reader: User.Implementation = game.user): string | null {
  if (error instanceof InputError) return noticeText(error);
  return error instanceof Refusal ? error.wordedFor(reader) : null;
}

/** Notifications are HTML, and ours hold names. */
export function warn(text: string): void {
  ui.notifications.warn(escaped(text), { console: false });
}

export function inform(text: string): void {
  ui.notifications.info(escaped(text), { console: false });
}

/** Does what a user asked for, and tells them why if it is refused. */
export async function attempt<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    const reason = reasonOf(error);
    if (reason === null) throw error;
    warn(reason);
    return undefined;
  }
}
