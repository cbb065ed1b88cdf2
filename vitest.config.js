import { defineConfig } from "vitest/config";

const BROWSER = ["tests/browser/**/*.test.js", "tests/host/**/*.test.js"];
const TOOLS = ["tests/tools/**/*.test.js"];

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
