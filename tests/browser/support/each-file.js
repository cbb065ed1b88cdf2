import { afterAll } from "vitest";
import { clearStage } from "./stage.js";
import { DIST } from "./world.js";

// A worker's files share its browser, its spare pages and the server of the build, which all stop with it.
afterAll(() => clearStage(DIST));
