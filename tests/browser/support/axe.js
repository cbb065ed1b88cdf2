import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";
import { whilePainted } from "./stage.js";

const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** What axe finds wrong inside `selector`, in the client's present theme, by all its rules or only some. */
export async function axeFaults({ page }, selector, runOnly) {
  // The builder would send and compile the whole of axe for every check.
  const axeSource = (await page.evaluate(() => "axe" in globalThis)) ? ";" : undefined;
  const builder = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], runOnly })
    .include(selector);
  const { violations } = await whilePainted(page, () => builder.analyze());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Checks both themes, which differ only in colour, and ends in the dark one. */
export async function expectAccessible(client, selector) {
  for (const [theme, rules] of [["light", COLOUR_RULES], ["dark"]]) {
    await client.theme(theme);
    expect(await axeFaults(client, selector, rules), `${selector} in the ${theme} theme`).toEqual([]);
  }
}
