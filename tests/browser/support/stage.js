import path from "node:path";
import { launchBrowser } from "../../../tools/browser.js";
import { startServer } from "../../host/server/server.js";

export const VIEWPORT = { width: 1600, height: 1000 };

const servers = new Map();
const sparePages = [];
let browser;

// Pages that share a context are tabs of one window, and all but one then draw only once a second.
async function openPage() {
  const context = await (
    await (browser ??= launchBrowser())
  ).newContext({ viewport: VIEWPORT, reducedMotion: "reduce" });
  context.setDefaultTimeout(20_000);
  return context.newPage();
}

export function serverFor(folder) {
  const key = path.resolve(folder);
  if (!servers.has(key)) servers.set(key, startServer({ folder: key, cache: true }));
  return servers.get(key);
}

/** Pages are used again, since a new one costs a new browser process. */
export async function takePage() {
  return sparePages.pop() ?? openPage();
}

export async function returnPage(page, blank) {
  await page.goto(blank);
  await page.mouse.move(0, 0);
  if (page.viewportSize().width !== VIEWPORT.width || page.viewportSize().height !== VIEWPORT.height) {
    await page.setViewportSize(VIEWPORT);
  }
  sparePages.push(page);
}

/** Stops the browser and every server. */
export async function closeStage() {
  await (await browser)?.close();
  for (const server of await Promise.allSettled(servers.values())) await server.value?.close();
  servers.clear();
  sparePages.length = 0;
  browser = undefined;
}
