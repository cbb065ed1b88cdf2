import { reasonOf } from "../../foundry/refusal";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export class ImportingWindow extends HandlebarsApplicationMixin(ApplicationV2)<Record<string, unknown>> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["grizzled", "gz-importing"],
    window: { resizable: true },
  };
}

/** A window that is open already comes to the front, with whatever was typed in it. */
export async function showOnce(
  id: string,
  make: (options: { id: string }) => ImportingWindow,
): Promise<void> {
  const open = foundry.applications.instances.get(id);
  if (!open) return void (await make({ id }).render({ force: true }));
  await open.maximize();
  open.bringToFront();
}

/** What a paste was read as, or why it could not be. An empty box is neither. */
export function tryParse<Read>(text: string, parse: () => Read): { read?: Read; error?: string } {
  try {
    return text.trim() ? { read: parse() } : {};
  } catch (error) {
    const reason = reasonOf(error);
    if (reason === null) throw error;
    return { error: reason };
  }
}

/** An edit leaves the start and the end of a text as they were. Another paste does not. */
function isAnotherText(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return !!before && (start + end) * 2 <= shorter;
}

/**
 * Calls `read` at once for a paste, and for typing once it pauses, since the text may be long. `forget` comes
 * first when the text has been replaced, so that nothing typed for the old one stays.
 */
export function onPasted(box: HTMLTextAreaElement, read: () => void, forget: () => void): void {
  const later = foundry.utils.debounce(read, 150);
  let last = box.value;
  box.addEventListener("input", (event) => {
    if (isAnotherText(last, box.value)) forget();
    last = box.value;
    if ((event as InputEvent).inputType === "insertFromPaste") read();
    else later();
  });
}

/** A name or a die that follows the paste until the GM corrects it, and again when the paste names something else. */
export class NameBox {
  #read = "";

  constructor(private readonly input: HTMLInputElement) {}

  follow(name: string | null | undefined): void {
    if (!name || name === this.#read) return;
    if (this.#read || !this.input.value) this.input.value = name;
    this.#read = name;
  }

  clear(): void {
    this.input.value = this.#read = "";
  }

  get value(): string {
    return this.input.value.trim() || this.input.placeholder;
  }
}

export function fieldNamed<Control extends HTMLElement>(root: HTMLElement, name: string): Control {
  const found = root.querySelector<Control>(`[name="${name}"]`);
  if (!found) throw new Error(`The window has no control named "${name}".`);
  return found;
}
