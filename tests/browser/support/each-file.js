import { afterAll } from "vitest";
import { clearStage } from "./stage.js";

// A worker's files share its browser, which stops with it, but never a page.
afterAll(clearStage);
