import { onTestFinished } from "vitest";
import { TestWorld } from "./world.js";

/** For a test of something that differs between the versions. */
export const BOTH_VERSIONS = [13, 14];

/** For any other test: `npm run test:all` plays it as 13 too. */
export const VERSIONS = process.env.TEST_MODE === "all" ? BOTH_VERSIONS : [14];

/** Opens a world for this test. It closes when the test ends, and fails the test if anything went wrong in it. */
export async function openWorld(options) {
  const world = await TestWorld.open(options);
  onTestFinished(() => world.close(), 120_000);
  return world;
}
