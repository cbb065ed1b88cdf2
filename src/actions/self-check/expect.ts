import { t, type Words } from "../../foundry/text";
import type { KeyIn } from "../../rules/common/text-keys";

const TIMEOUT_MS = 20_000;

/** Something did not come out as it should. Its message says all there is to say. */
export class Mismatch extends Error {}

/** This world lacks something that a probe needs. */
export class Untried extends Mismatch {}

export function fail(key: KeyIn<"SelfCheck.fault">, data?: Words): never {
  throw new Mismatch(t(`SelfCheck.fault.${key}`, data));
}

/** `what` is a data path or a selector, which means the same in every language. */
export function same(what: string, found: unknown, expected: unknown): void {
  if (found !== expected) fail("differs", { what, found: String(found), expected: String(expected) });
}

/** Waits for what follows from a hook, perhaps on another GM's client. */
export async function becomes(what: string, read: () => unknown, expected: unknown): Promise<void> {
  const deadline = Date.now() + TIMEOUT_MS;
  while (read() !== expected && Date.now() < deadline) await new Promise((wake) => setTimeout(wake, 25));
  same(what, read(), expected);
}

export function requireTranslated({ textContent }: HTMLElement): void {
  const [key] = /\b(?:GRIZZLED|TYPES)\.[\w.]+/.exec(textContent) ?? [];
  if (key) fail("untranslated", { key });
}
