import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const BROWSER = ["tests/browser/**/*.test.js", "tests/host/**/*.test.js"];
const TOOLS = ["tests/tools/**/*.test.js"];

/** Vitest starts the largest files first. These are small, and would leave a worker idle at the end. */
const LONG = /\/browser\/(sweep|secrets|soak|screens)\//;

class LongFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => LONG.test(b.moduleId) - LONG.test(a.moduleId));
  }
}

export default defineConfig(({ mode }) => {
  const project = (name, options) => ({
    cacheDir: ".cache/vite",
    test: {
      name,
      // "all" and "soak" are the longer runs.
      env: { TEST_MODE: mode },
      // A browser scenario plays a whole scene for several users, perhaps on a slow machine.
      testTimeout: 180_000,
      hookTimeout: 180_000,
      expect: { poll: { timeout: 15_000 } },
      ...options,
    },
  });
  return {
    cacheDir: ".cache/vite",
    test: {
      maxWorkers: 2,
      sequence: { sequencer: LongFirst },
      projects: [
        // Files that are not isolated share the packs once read, and the browser once started.
        project("unit", { include: ["tests/**/*.test.js"], exclude: [...BROWSER, ...TOOLS], isolate: false }),
        project("tools", { include: TOOLS }),
        project("browser", {
          include: BROWSER,
          isolate: false,
          setupFiles: ["tests/browser/support/each-file.js"],
        }),
      ],
    },
  };
});
