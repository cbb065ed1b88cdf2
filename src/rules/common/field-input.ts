import { inputErrors } from "./input-error";
import { readInteger, readNumber } from "./numbers";

export const FIELD_ENGLISH = {
  whole: "Type a whole number from {min} to {max}.",
  number: "Type a number from {min} to {max}.",
  negative: "A sum of money cannot be less than nothing.",
  blank: "It cannot be left empty.",
};
export const fieldError = inputErrors("field", FIELD_ENGLISH);

const printed = (value: number) => value.toLocaleString("en-GB").replace("-", "−");

/** Throws an InputError that gives the bounds, where Foundry would round or clamp without a word. */
export function requireInteger(typed: string, min: number, max: number): number {
  const value = readInteger(typed, min, max);
  if (value === null) throw fieldError("whole", { min: printed(min), max: printed(max) });
  return value;
}

export function requireNumber(typed: string, min: number, max: number): number {
  const value = readNumber(typed);
  if (value !== null && value >= min && value <= max) return value;
  throw fieldError("number", { min: printed(min), max: printed(max) });
}
