import { describe, expect, test } from "vitest";
import { axeFaults } from "../browser/support/axe.js";
import { BOTH_VERSIONS } from "../browser/support/index.js";
import { TestWorld } from "../browser/support/world.js";
import { buildFixture, openFixture } from "./with-fixture.js";

describe.each(BOTH_VERSIONS)("the stand-in's interface as version %i", (version) => {
  test("a sheet saves, takes drops, changes tab and is disabled for an observer", async () => {
    const { world, gm, player1 } = await openFixture(version);
    const hero = await world.createActor({ type: "hero", owner: player1 });
    const sheet = await player1.openSheet(hero);
    await player1.fill(sheet.getByLabel("HP"), -3);
    expect(await hero.get("system.hp.value")).toBe(-3);
    await player1.dragFromPack("rope", sheet);
    expect(await sheet.locator("[data-item-id]").allTextContents()).toEqual(["Rope"]);
    expect(await (await player1.tooltip(sheet.getByRole("button", { name: "Roll" }))).innerHTML()).toBe(
      "<b>d20</b>",
    );
    expect((await sheet.getByRole("button", { name: "Roll" }).boundingBox()).height).toBe(41);

    await player1.click(sheet.getByText("Notes"));
    await player1.press("Edit", sheet);
    await sheet.getByRole("textbox").fill("Tall");
    await player1.press("Save", sheet);
    expect(await hero.get("system.notes")).toBe("<p>Tall</p>");

    await hero.update({ [`ownership.${player1.id}`]: 2 });
    expect(await sheet.getByLabel("HP").isDisabled()).toBe(true);

    const token = await world.createToken(hero, { actorLink: true });
    await gm.typeOnBar(token, "+20");
    expect(await hero.get("system.hp.value")).toBe(8);
    await gm.target(token);
    expect(await player1.run(() => game.users.activeGM.targets.ids)).toEqual([token.id]);
  });

  test("scripted dice reach the chat, and a blind roll is hidden from its author", async () => {
    const { world, gm, player1 } = await openFixture(version);
    const sheet = await player1.openSheet(await world.createActor({ type: "hero", owner: player1 }));
    const totals = (client) => client.chat.locator(".dice-total").allTextContents();
    await player1.dice([20, 17, 4]);
    await player1.press("Roll", sheet);
    await player1.rollMode("blind");
    await player1.press("Roll", sheet);
    expect([await totals(gm), await totals(player1)]).toEqual([
      ["18", "5"],
      ["18", "?"],
    ]);
    expect(await player1.shownDice()).toEqual([{ formula: "1d20 + 1", faces: [17] }]);

    await gm.act(() => ChatMessage.create({ content: "Secret", whisper: [game.user.id] }));
    expect([await gm.chat.count(), await player1.chat.count()]).toEqual([3, 2]);

    await gm.dice([6, 2, 5, 1], [4, 3]);
    const roll = async () =>
      (await new Roll("max(1, 3d6kh2 - @less) + floor((1 / 2 + 1 / 2)d4 / 2)", { less: -1 }).evaluate())
        .total;
    expect(await gm.run(roll)).toBe(9);
    expect(
      await gm.run(() => ["", "a sword", "1d6 +", "d6 + @x"].map((text) => Roll.validate(text))),
    ).toEqual([false, false, false, true]);
  });
});

test("the harness fails on errors, rejections, wrong dice and dice left over", async () => {
  const world = await TestWorld.open({ system: await buildFixture() });
  await world.gm.run(() => void (console.error("Logged"), Promise.reject(new Error("Unhandled"))));
  await world.gm.dice([20, 1, 2]);
  await expect(world.gm.run(() => new Roll("1d6").evaluate())).rejects.toThrow(/A d6 was rolled/);
  const { message } = await world.close().catch((error) => error);
  for (const fault of ["Logged", "Unhandled", "A d6 was rolled", "never rolled (d20: 2)"])
    expect(message).toContain(fault);
});

test("axe sees faint words, though a test's page is not painted", async () => {
  const { gm } = await openFixture(14, ["gm"]);
  const faint = `<p id="faint" style="position: fixed; top: 0; z-index: 999; color: #888; background: #999">Faint</p>`;
  await gm.run((markup) => document.body.insertAdjacentHTML("beforeend", markup), faint);
  expect(await axeFaults(gm, "#faint")).toEqual([expect.stringContaining("color-contrast")]);
});
