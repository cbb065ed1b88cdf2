import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { chromium } from "playwright-core";
import { runAsCommand } from "./project.js";

// The headless shell comes first, since it has no interface of its own to start and draw.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

// Tests need loopback only, so the browser is kept from calling home.
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function usualPlaces(env, platform) {
  if (platform === "win32") {
    const folders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(Boolean);
    return folders.flatMap((folder) =>
      ["Google/Chrome", "Chromium"].map((maker) => path.join(folder, maker, "Application/chrome.exe")),
    );
  }
  if (platform === "darwin") {
    return ["/", env.HOME ?? "/"].flatMap((folder) =>
      ["Google Chrome", "Chromium"].map((app) =>
        path.join(folder, `Applications/${app}.app/Contents/MacOS/${app}`),
      ),
    );
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/snap/bin/chromium"];
}

/** The path of an installed Chromium or Chrome, if there is one. CHROME_PATH overrides the search. */
export function findBrowser({ env = process.env, platform = process.platform } = {}) {
  if (env.CHROME_PATH) {
    if (!existsSync(env.CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${env.CHROME_PATH}`);
    return env.CHROME_PATH;
  }
  const suffix = platform === "win32" ? ".exe" : "";
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => path.join(folder, command + suffix)));
  return [...onPath, ...usualPlaces(env, platform), chromium.executablePath()].find(existsSync);
}

function isRootOnDebian() {
  return (
    process.getuid?.() === 0 &&
    existsSync("/etc/os-release") &&
    /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))
  );
}

function installBrowser() {
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  if (isRootOnDebian()) {
    execFileSync("apt-get", ["update", "-qq"], options);
    execFileSync(
      "apt-get",
      ["install", "-qq", "-y", "--no-install-recommends", "chromium-headless-shell"],
      options,
    );
    return;
  }
  const playwright = path.dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  execFileSync(
    process.execPath,
    [path.join(playwright, "cli.js"), "install", "--no-shell", "chromium"],
    options,
  );
}

/** The path of a browser, which is installed first if there is none. */
export function ensureBrowser() {
  const installed = findBrowser();
  if (installed) return installed;
  console.log("No Chromium or Chrome was found. Installing Chromium.");
  const advice = "Could not install Chromium. Install it or Chrome, or set CHROME_PATH to its program.";
  try {
    installBrowser();
  } catch (cause) {
    throw new Error(advice, { cause });
  }
  const fresh = findBrowser();
  if (!fresh) throw new Error(advice);
  return fresh;
}

/** A headless Playwright browser. `options` go to `chromium.launch`. */
export async function launchBrowser({ args = [], ...options } = {}) {
  return chromium.launch({ executablePath: ensureBrowser(), args: [...QUIET, ...args], ...options });
}

// `npm test` runs this first, so that two test workers never install a browser at once.
await runAsCommand(import.meta.url, ensureBrowser);
