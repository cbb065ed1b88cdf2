import { cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { TRIED } from "../../../src/actions/self-check/assumptions.ts";
import { listFiles, MANIFEST, readText, ROOT } from "../../../tools/project.js";
import { scratchFolder } from "../../tools/scratch.js";
import { axeFaults } from "../support/axe.js";
import { openWorld, VERSIONS } from "../support/index.js";

const DIST = process.env.SYSTEM_FOLDER ?? path.join(ROOT, "dist");

async function start(client) {
  await client.press("Check the system", await client.sidebar("settings"));
  const window = client.page.locator("#gz-self-check");
  await window.getByRole("button", { name: /^Run/ }).click();
  return window;
}

async function check(client) {
  const report = (await start(client)).getByRole("textbox", { name: "Report" });
  await report.waitFor({ timeout: 150_000 });
  await client.world.settle();
  return report.inputValue();
}

/** Everything that a round's passing would change: a wound that bleeds, a torch, a fight under way. */
async function busyWorld(options) {
  const { world, gm } = await openWorld(options);
  const items = [{ from: "torch", system: { litAt: 0 } }];
  const hero = await world.createActor({
    type: "fighter",
    name: "Self-check (Fighter)",
    owner: "player1",
    items,
  });
  if (options.version === 14) await world.createActor({ type: "party", name: "The company" });
  const combat = await world.createCombat(await world.createToken(hero));
  await combat.update({ round: 1, turn: 0 });
  await gm.act((actor) => game.system.api.damage(actor, 5), hero);
  return world;
}

/** The first template of each window's class. */
function windowTemplates() {
  const source = listFiles(path.join(ROOT, "src/apps")).map((file) => readText(ROOT, "src/apps", file));
  return [...source.join("").matchAll(/override PARTS = [^;]*?templatePath\("([^"]+)"/g)].map(
    ([, name]) => name,
  );
}

/** Who last took over as the writer is noted on the user, by any GM's leaving. */
const withoutUsers = async (world) => ({ ...(await world.dump()), users: [] });

describe.each(VERSIONS)("the self-check, version %i", (version) => {
  test("passes, shows a player nothing, and leaves the world as it was", async () => {
    const { world, gm, player1 } = await busyWorld({
      version,
      users: ["gm", "player1"],
      modules: ["dice-so-nice"],
    });
    if (version === 13) {
      await world.setting("procedure", "battered");
      await world.setting("rerollInitiative", true);
      await world.setting("playersRollSaves", true);
    }
    // With no active scene, Foundry would activate the check's own.
    if (version === 14) await gm.act(() => canvas.scene.update({ active: false }).then(() => {}));
    expect(await (await player1.sidebar("settings")).innerText()).not.toContain("Check the system");
    await player1.shownDice();
    await player1.run(() => {
      const seen = (globalThis.seen = []);
      for (const type of ["Actor", "Scene", "ChatMessage"])
        Hooks.on(`create${type}`, (made) => (made.visible || made.active) && seen.push(made.uuid));
      Hooks.on("updateCombat", (combat) => game.combats.combats.includes(combat) && seen.push(combat.uuid));
    });
    await gm.run(() => {
      const drawn = (globalThis.drawn = []);
      Hooks.on("renderApplicationV2", ({ constructor: { PARTS = {} } }) =>
        drawn.push(...Object.values(PARTS).map(({ template }) => template)),
      );
    });
    const before = await world.dump();

    const report = await check(gm);
    expect(report).not.toContain("FAILED");
    const { Actor: actors, Item: items } = MANIFEST.documentTypes;
    expect(report.match(/Open the sheet/g)).toHaveLength([actors, items].flatMap(Object.keys).length);
    expect(report.match(/(?<=compendium: ).*/g)).toEqual(MANIFEST.packs.map(({ name }) => name));
    const drawn = await gm.run(() => globalThis.drawn.join());
    expect(windowTemplates().filter((name) => !drawn.includes(`/${name}.hbs`))).toEqual([]);
    // The stand-in's modules have no scripts.
    const found = { "script-order": "not tried", ...(version === 13 && { "first-scene": "not tried" }) };
    expect(report.match(/^.* Assumption: .*/gm), report).toEqual(
      TRIED.map((name) => `[${found[name] ?? "holds"}] Assumption: ${name}`),
    );
    expect(report).toMatch(
      new RegExp(`All \\d+ steps passed[^]*Foundry: ${version}\\.[^]*Modules: dice-so-nice`),
    );
    expect(report).toMatch(/compendium: monsters[^]*Bleed through[^]*sheet: Specialist[^]*sheet: Weapon/);
    expect(await gm.page.locator("#gz-self-check .gz-error").count()).toBe(0);
    expect(await world.dump()).toEqual(before);
    expect(await player1.run(() => globalThis.seen)).toEqual([]);
    expect([...(await player1.shownDice()), ...(await player1.notifications())]).toEqual([]);
    expect(await gm.page.locator(".application:has(.window-header)").count()).toBe(1);

    await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await gm.press("Copy the report");
    expect(await gm.run(() => navigator.clipboard.readText())).toBe(report);
    await gm.theme(version === 13 ? "light" : "dark");
    expect(await axeFaults(gm, "#gz-self-check .window-content")).toEqual([]);
  });
});

test("run by a GM who is not the active one, on the worst dice, it names a broken template and clears up", async () => {
  const system = path.join(scratchFolder(), "grizzled");
  cpSync(DIST, system, { recursive: true });
  writeFileSync(path.join(system, "templates/actor/monster.hbs"), "<p>{{noSuchHelper 1}}</p>");
  const { world, gm, gm2 } = await busyWorld({ version: 14, system, users: ["gm", "gm2"] });
  const before = await world.dump();
  // Every roll of the runner's is a 1, and every roll for an injury is the highest.
  await gm2.run(() => void (CONFIG.Dice.randomUniform = () => 0.9999));
  await gm.run(() => void (CONFIG.Dice.randomUniform = () => 0));

  const report = await check(gm2);
  expect(report.match(/^\[FAILED.*/gm)).toEqual([
    "[FAILED] Open the sheet: Monster",
    "[FAILED] Open an unlinked token's sheet",
  ]);
  expect(report).toMatch(/2 of \d+ steps failed[^]*noSuchHelper[^]*\[passed\] Remove all/);
  expect(report).not.toContain("127.0.0.1");
  expect(await world.dump()).toEqual(before);
});

test("a reload in the middle is cleared up, and a GM's copy of a temporary actor is kept", async () => {
  const { world, gm } = await busyWorld({ version: 14, delay: 20 });
  const before = await withoutUsers(world);
  await start(gm);
  await gm.page.waitForFunction(
    () => game.actors.some(({ type, system }) => type === "specialist" && system.hp.value < -1),
    null,
    { timeout: 120_000 },
  );
  await gm.run(() =>
    Actor.create({ ...game.actors.find(({ type }) => type === "monster").toObject(), name: "Kept" }),
  );
  await gm.leave();
  expect((await world.dump()).scenes).toHaveLength(2);

  await world.join("gm");
  const after = await withoutUsers(world);
  expect(after.actors.pop().name).toBe("Kept");
  expect(after).toEqual(before);
});
