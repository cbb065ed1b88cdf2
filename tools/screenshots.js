import { mkdirSync } from "node:fs";
import path from "node:path";
import { api, cardWith, sheetOf, useItem } from "../tests/browser/support/play.js";
import { closeStage } from "../tests/browser/support/stage.js";
import { TestWorld } from "../tests/browser/support/world.js";
import { build } from "./build.js";
import { ROOT, runAsCommand } from "./project.js";

const FOLDER = path.join(ROOT, "docs/images");

/** Plays a scene at the practice table, and saves the manual's pictures of it. */
async function takePictures(world) {
  const { gm } = world;
  const save = async (name, locator) => {
    await gm.page.mouse.move(0, 0);
    await gm.screenshot(path.join(FOLDER, `${name}.png`), locator);
  };
  const actor = (type) => gm.run((wanted) => game.actors.find((each) => each.type === wanted), type);
  const token = (name) =>
    gm.run((wanted) => canvas.scene.tokens.find((each) => each.name.startsWith(wanted)), name);
  const topWindow = () => gm.page.locator(".application.grizzled").last();
  const [fighter, mage, specialist] = [
    await actor("fighter"),
    await actor("mage"),
    await actor("specialist"),
  ];
  await gm.page.getByLabel("Theme").selectOption("light");

  await api(gm, "createCharacter");
  await gm.press("Roll 3d6 six times", topWindow());
  await gm.click(topWindow().getByRole("radio", { name: /Mage/ }));
  for (const step of [
    "Suit the class",
    "Roll gold and HP",
    "Roll a profession",
    "Take the class kit",
    "Suggest a name",
  ]) {
    await gm.press(step, topWindow());
  }
  await save("creation", topWindow());

  await useItem(gm, mage, "Elf-Shot", { shift: true });
  await gm.fill(gm.dialog.getByLabel(/Circumstances/), "2");
  await save("odds", gm.dialog);

  const spell = await gm.openSheet(await mage.item("elf-shot"));
  await gm.press("Edit", spell);
  await save("spell", spell);

  for (const key of ["severed-hand", "lost-eye", "bad-hip"])
    await gm.dragFromPack(key, await sheetOf(gm, fighter));
  await world.addItems(
    fighter,
    { from: "hook", system: { equipped: true } },
    { from: "eye-patch", system: { equipped: true } },
  );
  await api(gm, "passTime", 2 * 86_400);
  await (await fighter.item("sword")).update({ "system.dropped": false });
  await save("body", await sheetOf(gm, fighter, "body"));

  await api(gm, "showOffer", "priest", { level: 7, name: "Canon Oake" });
  await gm.closeWindows();
  await gm.press("See the prices", gm.lastCard);
  await save("market", topWindow());

  await gm.act(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  await api(gm, "startFight", await gm.run(() => game.combat));
  for (const use of ["attack", "damage", "ac"]) await api(gm, "setProwess", fighter, use, 1);
  await api(gm, "setStance", fighter, "press");
  await gm.target(await token("Bandit 1"));
  await gm.dice([20, 20], [8, 2], [100, 27]);
  await useItem(gm, fighter, "Sword");
  await save("fight", await sheetOf(gm, fighter));
  await save("critical", cardWith(gm, "Critical hit"));
  await api(gm, "damage", specialist, 13, "Bandit 2 (Light Crossbow)");
  await save("injury", cardWith(gm, "Injury roll"));

  await gm.closeWindows();
  await api(gm, "openParty");
  await save("party", topWindow());

  await gm.page.getByLabel("Theme").selectOption("dark");
  await gm.sidebar("combat");
  const sheet = await sheetOf(gm, mage);
  await gm.run(
    (id) => void foundry.applications.instances.get(id).setPosition({ left: 490, top: 150 }),
    await sheet.getAttribute("id"),
  );
  await save("table");
}

await runAsCommand(import.meta.url, async () => {
  mkdirSync(FOLDER, { recursive: true });
  const world = await TestWorld.open({ version: 14, practice: true, system: await build() });
  try {
    await takePictures(world);
    await world.close();
  } finally {
    await closeStage();
  }
  console.log(`Saved the pictures in ${FOLDER}`);
});
