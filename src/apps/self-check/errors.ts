/** A list for each step under way, which collects the errors that Foundry reports. */
export const errorLists = new Set<unknown[]>();

export function noteError(error: unknown): void {
  for (const errors of errorLists) errors.push(error);
}
