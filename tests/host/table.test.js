import { expect, test } from "vitest";
import { openWorld } from "../browser/support/index.js";
import { openFixture } from "./with-fixture.js";

test("the sidebar creates actors, imports, changes settings and fills the hotbar", async () => {
  const { world, gm, player1 } = await openFixture(14);
  await gm.press("Create Actor", await gm.sidebar("actors"));
  await gm.dialog.getByLabel("Name").fill("<i>Ann</i>");
  await gm.press("Create Actor", gm.dialog);
  expect(await gm.page.locator(".sheet .window-title").textContent()).toBe("Hero: <i>Ann</i>");
  await gm.closeWindows();

  const entry = gm.page.locator("#actors .entry");
  await gm.drag(entry, gm.page.locator("#board .ground"));
  expect(await player1.page.locator("#board .nameplate").allTextContents()).toEqual(["<i>Ann</i>"]);
  await gm.drag(entry, gm.page.locator('#hotbar [data-slot="2"]'));
  await gm.press("Display <i>Ann</i>");
  expect(await gm.page.locator(".sheet").count()).toBe(1);

  await gm.click((await gm.sidebar("settings")).getByLabel("Grim"));
  expect(await player1.run(() => game.settings.get("fixture", "grim"))).toBe(true);
  await gm.press("+1 hour");
  expect(await player1.page.locator("#clock").textContent()).toBe("Day 1, 01:00:00");
  expect((await world.dump()).macros).toHaveLength(1);
});

test("tokens are dragged, targeted and opened, and windows moved and kept on screen", async () => {
  const { world, gm, player1 } = await openFixture(13);
  const hero = await world.createActor({ type: "hero" });
  const token = await world.createToken(hero, { column: 1, row: 1, light: { dim: 10 } });
  const { x, y, width } = await gm.token(token).boundingBox();
  const pull = async (from, to) => {
    await gm.page.mouse.move(...from);
    await gm.page.mouse.down();
    await gm.page.mouse.move(...to, { steps: 2 });
    await gm.page.mouse.up();
  };
  await pull([x + 20, y + 20], [x + 20 + 2 * width, y + 20]);
  expect([await token.get("x"), await token.get("y")]).toEqual([300, 100]);
  expect(await player1.page.locator("#board .glow").count()).toBe(1);

  await player1.token(token).hover();
  await player1.page.keyboard.press("t");
  expect(await player1.act(() => game.user.targets.ids)).toEqual([token.id]);

  await gm.click(gm.token(token), { clickCount: 2 });
  const header = await gm.page.locator(".sheet .window-header").boundingBox();
  await pull([header.x + 200, header.y + 10], [1, 1]);
  expect(await gm.page.locator(".sheet").boundingBox()).toMatchObject({ x: 0, y: 0 });

  await token.update({ hidden: true });
  expect([await gm.token(token).count(), await player1.token(token).count()]).toEqual([1, 0]);
});

test("the practice table seats a party, and keeps a GM at hand for a player", async () => {
  const { gm } = await openWorld({ practice: true });
  const party = await gm.run(() => game.users.players.map(({ character }) => character.type));
  expect(party).toEqual(["fighter", "mage", "cleric", "specialist"]);
  expect(await gm.page.locator("#board .token").count()).toBe(4);

  for (const [label, choice] of [
    ["Version", "13"],
    ["Play as", { index: 3 }],
  ]) {
    await Promise.all([gm.page.waitForEvent("load"), gm.page.getByLabel(label).selectOption(choice)]);
    await gm.page.evaluate(() => globalThis.standIn.booted);
  }
  const seat = () => [
    game.release.generation,
    game.user.character.type,
    game.users.activeGM?.name,
    game.actors.size,
  ];
  await expect.poll(() => gm.run(seat)).toEqual([13, "mage", "Gamemaster", 5]);
});
