import { rmSync, statSync } from "node:fs";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../tools/browser.js";
import { develop } from "../../tools/dev.js";
import { listFiles, MANIFEST, readText, writeFile } from "../../tools/project.js";
import { scratchFolder, scratchProject } from "./scratch.js";

const LEVER = "{ name: Lever, type: gear, icon: crowbar }";

/** `save` writes a file, and gives what the command then prints. */
async function start(root, options) {
  const lines = [];
  const session = await develop({ root, report: (line) => lines.push(line), ...options });
  onTestFinished(session.close);
  async function save(file, text) {
    writeFile(path.join(root, file), text);
    await expect.poll(() => lines.length, { timeout: 60_000 }).toBeGreaterThan(0);
    return lines.shift();
  }
  return { place: lines.shift(), save };
}

test("an installed copy is refreshed in place, and its packs once Foundry lets go of them", async () => {
  const [root, folder] = [scratchProject({ "templates/old.hbs": "<p></p>" }), scratchFolder()];
  const { save } = await start(root, { folder });
  const installed = path.join(folder, "Data/systems", MANIFEST.id);
  const written = () => statSync(path.join(installed, "grizzled.js")).mtimeMs;
  const before = written();
  const pack = new ClassicLevel(path.join(installed, "packs/equipment"), { valueEncoding: "json" });
  await pack.open();

  rmSync(path.join(root, "templates/old.hbs"));
  expect(await save("templates/card.hbs", "<p>New</p>")).toBe("Rebuilt.");
  expect(listFiles(path.join(installed, "templates"))).toEqual(["card.hbs"]);
  expect([readText(installed, "templates/card.hbs"), written()]).toEqual(["<p>New</p>", before]);
  for (const watched of MANIFEST.flags.hotReload.paths)
    expect(
      listFiles(installed).some((file) => file.startsWith(watched)),
      watched,
    ).toBe(true);

  expect(await save("packs/equipment/crowbar.yaml", "name: Lever")).toMatch(
    /crowbar\.yaml: "type" is missing/,
  );
  expect(await save("packs/equipment/crowbar.yaml", LEVER)).toMatch(/return to Setup/);
  await pack.close();
  expect(await save("templates/card.hbs", "<p>Newer</p>")).toBe("Rebuilt.");
  await pack.open();
  expect((await pack.values().all()).map(({ name }) => name)).toEqual(["Lever"]);
  await pack.close();
});

test("the practice table reloads with the new script and packs, even after a failed start", async () => {
  const root = scratchProject({ "src/grizzled.ts": 'document.title = "First";' });
  const { place, save } = await start(root, { port: "0" });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  let packs;
  page.on("websocket", (socket) =>
    socket.once("framereceived", ({ payload }) => (packs = JSON.parse(payload).indexes)),
  );
  await page.goto(`${place.split(" ").at(-1)}?user=player1`);
  await expect.poll(() => page.title()).toBe("First");

  writeFile(path.join(root, "packs/equipment/crowbar.yaml"), LEVER);
  expect(await save("src/grizzled.ts", 'document.title = "Second";')).toBe("Rebuilt.");
  await page.waitForFunction('document.title === "Second"');
  expect(packs.equipment.entries.map(({ name }) => name)).toEqual(["Lever"]);
});
