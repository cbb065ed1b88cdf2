import path from "node:path";
import { launchBrowser } from "../../../tools/browser.js";
import { startServer } from "../../host/server/server.js";

export const VIEWPORT = { width: 1600, height: 1000 };

// Scripts take pictures and times, so only tests are spared the costs that these two avoid.
const IS_TEST = !!process.env.VITEST;
const TEST_FLAGS = [
  // Pages live too briefly to repay the optimising compilers.
  "--js-flags=--max-opt=1",
  // Fewer processes pass fewer messages.
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
];
/** Without a graphics card, painting costs a fifth of a test. A transparent page is still laid out and clicked. */
const UNPAINTED = "html:not(.painted) { opacity: 0 }";
/** A page's process grows with every load. */
const MOST_USES = 40;

function addStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}

const servers = new Map();
const sparePages = [];
const uses = new WeakMap();
let browser;

// Pages that share a context are tabs of one window, and all but one then draw only once a second.
async function openPage() {
  const context = await (
    await (browser ??= launchBrowser({ args: IS_TEST ? TEST_FLAGS : [] }))
  ).newContext({ viewport: VIEWPORT, reducedMotion: "reduce" });
  context.setDefaultTimeout(20_000);
  if (IS_TEST) await context.addInitScript(addStyles, UNPAINTED);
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
  uses.set(page, (uses.get(page) ?? 0) + 1);
  if (uses.get(page) >= MOST_USES) return page.context().close();
  await page.unrouteAll();
  await page.goto(blank);
  await page.mouse.move(0, 0);
  if (page.viewportSize().width !== VIEWPORT.width || page.viewportSize().height !== VIEWPORT.height) {
    await page.setViewportSize(VIEWPORT);
  }
  sparePages.push(page);
}

/** Does `work` with the page painted, for a picture or a check of colours. */
export async function whilePainted(page, work) {
  const paint = (isOn) =>
    page.evaluate((on) => document.documentElement.classList.toggle("painted", on), isOn);
  await paint(true);
  return work().finally(() => paint(false));
}

/** Closes every page that was not returned, and every server but that of the folder to `keep`. */
export async function clearStage(keep) {
  for (const context of (await browser)?.contexts() ?? [])
    if (!sparePages.some((page) => page.context() === context)) await context.close();
  for (const [folder, server] of servers) {
    if (keep && folder === path.resolve(keep)) continue;
    servers.delete(folder);
    await server.then(
      (started) => started.close(),
      () => {},
    );
  }
}

/** Stops the browser and every server. */
export async function closeStage() {
  await clearStage();
  await (await browser)?.close();
  browser = undefined;
  sparePages.length = 0;
}
