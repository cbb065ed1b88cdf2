import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";

/** What axe finds wrong inside `selector`, in the client's present theme. */
export async function axeFaults(client, selector) {
  const { violations } = await new AxeBuilder({ page: client.page })
    .setLegacyMode()
    .include(selector)
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Checks both themes, and ends in the dark one. */
export async function expectAccessible(client, selector) {
  for (const theme of ["light", "dark"]) {
    await client.theme(theme);
    expect(await axeFaults(client, selector), `${selector} in the ${theme} theme`).toEqual([]);
  }
}
