import type { KeyIn } from "./text-keys";

export type InputCode = KeyIn<"Input">;
export type InputData = Record<string, string | number>;

/** Something to tell the user. Windows show `GRIZZLED.Input.<code>`, formatted with `data` and escaped. */
export interface Notice {
  code: InputCode;
  data: InputData;
}

/** Text that a user typed or pasted cannot be used. `message` says why, in English. */
export class InputError extends Error implements Notice {
  override readonly name = "InputError";
  readonly code: InputCode;
  readonly data: InputData;

  constructor(message: string, code: InputCode, data: InputData = {}) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

/** Enough of a user's text to recognise it in a message. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

/** Makes a module's errors from its own table of English, so that no module loads another's strings. */
export function inputErrors<Group extends string>(
  group: Group,
  english: Record<KeyIn<`Input.${Group}`>, string>,
) {
  return (key: KeyIn<`Input.${Group}`>, data: InputData = {}): InputError => {
    const message = english[key].replace(/\{(\w+)\}/g, (_, name: string) => String(data[name]));
    return new InputError(message, `${group}.${key}` as InputCode, data);
  };
}
