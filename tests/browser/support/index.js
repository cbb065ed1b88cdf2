import { onTestFinished } from "vitest";
import { TestWorld } from "./world.js";

/** For a test of something that differs between the versions. */
export const BOTH_VERSIONS = [13, 14];

/** For any other test: `npm run test:all` plays it as 13 too. */
export const VERSIONS = process.env.TEST_MODE === "all" ? BOTH_VERSIONS : [14];

/**
 * Opens a world for this test. It closes when the test ends, and fails the test if anything went wrong in it.
 * Hits wait for their button, so that a test can look before and after, unless it asks with `hitsApply`.
 */
export async function openWorld({ hitsApply = false, ...options } = {}) {
  const settings = { ...(hitsApply ? {} : { "grizzled.applyHits": "never" }), ...options.saved?.settings };
  const world = await TestWorld.open({ ...options, saved: { ...options.saved, settings } });
  onTestFinished(() => world.close(), 120_000);
  return world;
}
