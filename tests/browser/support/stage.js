import path from "node:path";
import { launchBrowser } from "../../../tools/browser.js";
import { startServer } from "../../host/server/server.js";

export const VIEWPORT = { width: 1600, height: 1000 };

// Scripts take pictures and times, so only tests are spared the costs that these two avoid.
const IS_TEST = !!process.env.VITEST;
/** Pages live too briefly to repay the optimising compilers. */
const TEST_FLAGS = ["--js-flags=--max-opt=1"];
/** Without a graphics card, the stand-in's scenery costs more to paint than all else. */
const NO_SCENERY = `#interface, #board .ground { background-image: none !important }
  .application, #sidebar, #chat, #top-bar { box-shadow: none !important }`;

function addStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}

const servers = new Map();
const sparePages = [];
let browser;

// Pages that share a context are tabs of one window, and all but one then draw only once a second.
async function openPage() {
  const context = await (
    await (browser ??= launchBrowser({ args: IS_TEST ? TEST_FLAGS : [] }))
  ).newContext({ viewport: VIEWPORT, reducedMotion: "reduce" });
  context.setDefaultTimeout(20_000);
  if (IS_TEST) await context.addInitScript(addStyles, NO_SCENERY);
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

/** Closes every page and server, and keeps the browser. */
export async function clearStage() {
  for (const context of (await browser)?.contexts() ?? []) await context.close();
  for (const server of await Promise.allSettled(servers.values())) await server.value?.close();
  servers.clear();
  sparePages.length = 0;
}

/** Stops the browser and every server. */
export async function closeStage() {
  await clearStage();
  await (await browser)?.close();
  browser = undefined;
}
