import { afterAll, onTestFinished } from "vitest";
import { closeStage } from "./stage.js";
import { TestWorld } from "./world.js";

export const VERSIONS = [13, 14];

/** Opens a world for this test. It closes when the test ends, and fails the test if anything went wrong in it. */
export async function openWorld(options) {
  const world = await TestWorld.open(options);
  onTestFinished(() => world.close(), 120_000);
  return world;
}

afterAll(closeStage);
