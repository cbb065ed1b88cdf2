import type { TextKey } from "./text-keys";

/** One part of a total. `key` names it in the language file, unless it has a `name` of its own. */
export interface Term {
  key: TextKey | "";
  name?: string;
  value: number;
}

export interface Sum {
  total: number;
  terms: Term[];
}

export function term(key: TextKey, value: number): Term {
  return { key, value };
}

/** Adds the terms up, and leaves out those that change nothing. */
export function sum(...parts: (Term | Term[])[]): Sum {
  const terms = parts.flat().filter(({ value }) => value !== 0);
  return { total: terms.reduce((total, { value }) => total + value, 0), terms };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Holds a total within limits, with the difference as one more term so that the parts still add up. */
export function limited(whole: Sum, low: number, high: number, key: TextKey = "Term.Limit"): Sum {
  return sum(whole.terms, term(key, clamp(whole.total, low, high) - whole.total));
}
