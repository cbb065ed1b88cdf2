import { describe, expect, test } from "vitest";
import { MANIFEST } from "../../../tools/project.js";
import { expectAccessible } from "../support/axe.js";
import { openWorld, VERSIONS } from "../support/index.js";

/* global standIn */

const TYPES = Object.keys(MANIFEST.documentTypes.Item);
const MARKUP = `<img src=x onerror="console.error('ran')"><b>"bold"</b>`;

const createItem = (client, data) => client.act((given) => Item.implementation.create(given), data);
const named = (sheet, path) => sheet.locator(`[name="system.${path}"]`);

async function choose(client, select, label) {
  await select.selectOption({ label });
  await client.world.settle();
}

async function openFromPack(client, key) {
  const id = await client.act(async (wanted) => {
    const { sheet } = await fromUuid((await standIn.findInPacks(wanted)).uuid);
    return (await sheet.render({ force: true })).id;
  }, key);
  return client.page.locator(`[id="${id}"]`);
}

/** Changes each control in turn, as they appear, and gives those whose value did not reach the item. */
async function changeEveryControl(item) {
  const { element } = item.sheet;
  const done = new Set();
  const next = () =>
    [...element.querySelectorAll(":is(input, select, textarea)[name]")].find(({ name }) => !done.has(name));
  const faults = [];
  for (let input; (input = next());) {
    const { name } = input;
    done.add(name);
    let wanted;
    if (input.type === "checkbox") wanted = input.checked = !input.checked;
    else if (/(effects|onset|failure|crisis)\.\d\.kind$/.test(name)) wanted = input.value = "condition";
    else if (name.endsWith(".target")) wanted = input.value = "ac";
    else if (input.options) wanted = input.value = [...input.options].findLast((one) => !one.selected).value;
    else wanted = input.value = /price|materials/.test(name) ? "3d" : "3";
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    await standIn.idle();
    const stored = foundry.utils.getProperty(item.toObject(), name);
    if (String(stored) !== String(wanted).replace("3d", "3"))
      faults.push(`${name}: ${stored}, not ${wanted}`);
  }
  return { faults, changed: [...done] };
}

describe.each(VERSIONS)("version %i", (version) => {
  test("every type opens for editing when new, and every field saves to its place in the schema", async () => {
    const { gm } = await openWorld({ version, delay: 0 });
    for (const type of TYPES) {
      const item = await createItem(gm, { name: "New", type });
      const sheet = await gm.openSheet(item);
      for (const add of (await sheet.locator('[data-action="addRow"]').all()).slice(0, 3))
        await gm.click(add);
      await gm.hide();
      const { faults, changed } = await gm.run(changeEveryControl, item);
      await gm.hide(false);
      expect(faults, type).toEqual([]);
      const unlabelled = sheet.locator("label, .gz-item-caption").filter({ hasText: /^system\./ });
      expect(await unlabelled.allTextContents(), type).toEqual([]);
      expect(changed.length, type).toBeGreaterThan(7);
      await gm.press("Done", sheet);
      expect(await sheet.locator("h2").textContent()).toBe("3");
      expect(await sheet.locator("input, select, textarea").count()).toBe(0);
      await gm.closeWindows();
      expect(await (await gm.openSheet(item)).locator("article").count()).toBe(1);
      await gm.closeWindows();
    }
    expect(await gm.notifications()).toEqual([]);
  });

  test("a GM writes a spell by clicks, and a Mage casts it", async () => {
    const { world, gm } = await openWorld({ version });
    const spell = await createItem(gm, { name: "Spell", type: "spell" });
    const sheet = await gm.openSheet(spell);
    await gm.fill(sheet.getByLabel("Name", { exact: true }), "Hoarfrost");
    await choose(gm, sheet.getByLabel("Save", { exact: true }), "Breath");
    const tier = sheet.getByRole("group", { name: "Success", exact: true });
    await gm.fill(tier.getByLabel("What the card says"), "Rime furs the foe.");
    await gm.press("Add an effect", tier);
    await gm.press("Add an effect", tier);
    const [blow, chill] = [1, 2].map((number) => tier.getByRole("group", { name: `effect ${number}` }));

    await gm.fill(chill.getByLabel("Damage"), "2d6 + @luck");
    expect(await chill.getByRole("alert").textContent()).toContain("@luck cannot be used");
    await gm.fill(blow.getByLabel("Damage"), "");
    expect(await blow.getByRole("alert").textContent()).toContain("Type a dice formula");
    expect(await spell.get("system.tiers.success.effects.0.formula")).toBe("1d6");
    await gm.press("Remove effect 1", tier);
    expect(await blow.getByLabel("Damage").inputValue()).toBe("2d6 + @luck");
    await gm.fill(blow.getByLabel("Damage"), "２D4+@Level");
    expect(await tier.getByRole("alert").count()).toBe(0);
    for (const kind of ["Kill outright", "Deal damage"])
      await choose(gm, blow.getByLabel("Effect").first(), kind);
    await choose(gm, blow.getByLabel("A save"), "Halves it");

    await gm.press("Add an effect", tier);
    await choose(gm, chill.getByLabel("Effect").first(), "Add a condition");
    await choose(gm, chill.getByLabel("Condition", { exact: true }), "Hindered");
    await gm.fill(chill.getByLabel("Lasts"), "3");
    await gm.press("Add a modifier", chill);
    await choose(gm, chill.getByLabel("Changes"), "AC");
    await gm.fill(chill.getByLabel("By", { exact: true }), "−2");
    await gm.press("Done", sheet);
    expect(await sheet.locator(".gz-item-passage li").allTextContents()).toEqual([
      "The target takes (2d4 + level) damage. A save halves it.",
      "The target gains “Hindered” (AC −2) for 3 rounds. A save negates it.",
    ]);
    await gm.closeWindows();

    const mage = await world.createActor({ type: "mage", items: [await spell.source()] });
    const foe = await world.createActor({ from: "bandit", system: { hp: { value: 20, max: 20 } } });
    const token = await world.createToken(foe);
    await gm.target(token);
    await gm.dice([20, 12], [4, 2, 4]);
    await gm.act((item) => game.system.api.cast(item), await mage.item("Hoarfrost"));
    expect(await gm.lastCard.textContent()).toContain("Rime furs the foe.");
    await gm.press("No save", gm.lastCard);
    expect(await token.actor.get("system.hp.value")).toBe(13);
    expect(await token.actor.get("system.conditions")).toMatchObject([
      { status: "hindered", label: "Hoarfrost", modifiers: [{ target: "ac", value: -2 }] },
    ]);
  });

  test("a GM makes a potion from a locked pack, and a player uses it up but can make none", async () => {
    const { world, gm, player1 } = await openWorld({ version, users: ["gm", "player1"] });
    const fighter = await world.createActor({ type: "fighter", name: MARKUP, owner: "player1" });
    const sheet = await openFromPack(gm, "bless");
    expect(await sheet.getByRole("button", { name: "Edit" }).count()).toBe(0);
    await gm.press("Make a scroll or potion", sheet);
    await choose(gm, gm.dialog.getByLabel("Form"), "Potion");
    await choose(gm, gm.dialog.getByLabel("Caster’s level"), "5");
    await choose(gm, gm.dialog.getByLabel("Give it to"), MARKUP);
    await gm.press("Make it", gm.dialog);
    const potion = await fighter.item("Potion of Bless");
    expect(await potion.get("system.price")).toBe(7200);
    await gm.press("Make a scroll or potion", sheet);
    await gm.press("Make it", gm.dialog);
    expect(await gm.run(() => game.items.map(({ name }) => name))).toEqual(["Scroll of Bless"]);

    const theirs = await openFromPack(player1, "bless");
    expect(await theirs.locator(".window-content button").count()).toBe(0);
    await player1.act(async () =>
      game.system.api.makeScroll(await fromUuid((await standIn.findInPacks("bless")).uuid)),
    );
    expect(await player1.notifications()).toEqual(["Only the GM can do that."]);
    await player1.dice([6, 4]);
    await player1.act((item) => game.system.api.useScroll(item, { targets: [item.parent] }), potion);
    expect(await player1.lastCard.textContent()).toContain("9 blessed points");
    expect((await fighter.source()).items).toEqual([]);
  });

  test("clumsy typing loses nothing, and an open form overwrites nothing", async () => {
    const { world, gm } = await openWorld({ version, delay: 40 });
    const owner = await world.createActor({ type: "fighter", items: ["flintlock-pistol"] });
    const pistol = await owner.item("flintlock-pistol");
    const sheet = await gm.openSheet(pistol);
    await gm.press("Edit", sheet);
    const before = (await pistol.source()).system;
    const clumsy = { bonus: "lots", count: "", quantity: "1e99", price: "2d6 gold", damage: "1d" };
    for (const [path, typed] of Object.entries(clumsy)) await gm.fill(named(sheet, path), typed);
    expect(await sheet.getByRole("alert").count()).toBe(5);
    expect(await sheet.locator(":focus").getAttribute("name")).toBe("system.bonus");
    expect((await pistol.source()).system).toEqual(before);

    // Typed straight through three fields, while the earlier ones are still being saved.
    await named(sheet, "range.short").selectText();
    for (const key of ["3", "0", "Tab", "Tab", ..."1,200"]) await gm.page.keyboard.press(key, { delay: 25 });
    await pistol.update({ system: { loaded: false, quantity: 2 } });
    await gm.page.keyboard.press("Enter");
    await world.setting("coinage", "sterling");
    await gm.fill(named(sheet, "price"), "70 gold 6d");
    expect(await named(sheet, "price").inputValue()).toBe("£3 10s 6d");
    expect(await named(sheet, "damage").inputValue()).toBe("1d");
    const scrolled = () => sheet.locator(".window-content").evaluate(({ scrollTop }) => scrollTop);
    const top = await scrolled();
    await gm.act((item) => item.sheet.render().then(() => {}), pistol);
    expect([top > 0, await scrolled()]).toEqual([true, top]);
    expect(await named(sheet, "loaded").isChecked()).toBe(false);

    const editor = sheet.locator("prose-mirror");
    await gm.press("Edit", editor);
    await editor.getByRole("textbox").fill("Notched.");
    await gm.fill(named(sheet, "piercing"), "");
    await gm.press("Save", editor);
    await sheet.getByRole("button", { name: "Change the picture" }).press("Enter");
    await gm.dialog.getByLabel("Path").fill("systems/grizzled/icons/musket.svg");
    await gm.click(gm.dialog.locator(".form-footer button").first());
    await named(sheet, "bonus").fill("+1");
    await gm.closeWindows();
    const unsaved = (await gm.notifications()).map(
      (notice) => notice.match(/“(.+?)” was not saved/)?.[1] ?? notice,
    );
    expect(unsaved).toEqual(["Attacks a round", "Quantity", "Damage"]);
    const { img, system } = await pistol.source();
    expect(img).toBe("systems/grizzled/icons/musket.svg");
    expect(system).toEqual({
      ...before,
      description: "<p>Notched.</p>",
      range: { ...before.range, short: 30, long: 1200 },
      ...{ loaded: false, quantity: 2, price: 846, piercing: 0, bonus: 1 },
    });
  });

  test("what is being typed survives a redraw, Done and closing, and a bad stored formula still opens", async () => {
    const { world, gm } = await openWorld({ version, delay: 40 });
    const lasts = { duration: "a while" };
    const curse = await createItem(gm, { name: "Curse", type: "corruption", system: { lasts } });
    let sheet = await gm.openSheet(curse);
    await gm.press("Edit", sheet);
    expect(await named(sheet, "lasts.duration").inputValue()).toBe("a while");
    const write = async (text) => {
      await gm.press("Edit", sheet.locator("prose-mirror"));
      await sheet.locator("prose-mirror").getByRole("textbox").fill(text);
    };
    await write("It itches.");
    await named(sheet, "consequence").fill("One line.\nAnd");
    await curse.update({ system: { ending: "Never." } });
    await gm.page.keyboard.type(" another.");
    expect(await named(sheet, "ending").inputValue()).toBe("Never.");

    // A slow click, during which the field that it left is saved.
    await sheet.getByRole("button", { name: "Add a modifier" }).click({ delay: 200 });
    await world.settle();
    await gm.fill(sheet.getByLabel("By", { exact: true }), "1000");
    expect(await sheet.getByRole("alert").textContent()).toContain("from −999 to 999");
    await gm.fill(sheet.getByLabel("By", { exact: true }), "2");

    // A list that has been opened is not drawn again until its user has chosen.
    await named(sheet, "lasts.duration").fill("2");
    const unit = await named(sheet, "lasts.unit").elementHandle();
    await gm.click(unit);
    expect(await unit.evaluate(({ isConnected }) => isConnected)).toBe(true);
    await choose(gm, unit, "Days");

    await gm.fill(sheet.getByLabel("Name", { exact: true }), " ");
    await gm.press("Done", sheet);
    expect(await gm.notifications()).toEqual(["“Name” was not saved. It cannot be left empty."]);
    expect((await curse.source()).system).toMatchObject({
      description: "<p>It itches.</p>",
      consequence: "One line.\nAnd another.",
      lasts: { duration: "2", unit: "days" },
      modifiers: [{ target: "attack", value: 2 }],
    });
    expect(await sheet.locator("prose-mirror").count()).toBe(0);

    await gm.press("Edit", sheet);
    await write("It burns.");
    await gm.closeWindows();
    sheet = await gm.openSheet(curse);
    expect(await sheet.locator(".gz-item-prose").textContent()).toBe("It burns.");
  });

  test("each viewer sees what is theirs to see, and markup stays text", async () => {
    const { world, gm, player1 } = await openWorld({ version, users: ["gm", "player1"] });
    const hero = await world.createActor({ type: "mage", owner: "player1", items: ["lost-eye", "lantern"] });
    const edits = async (client, key) => {
      const sheet = await client.openSheet(await hero.item(key));
      return sheet.getByRole("button", { name: "Edit" }).count();
    };
    expect(await edits(player1, "lost-eye")).toBe(0);
    expect(await edits(player1, "lantern")).toBe(1);
    expect(await edits(gm, "lost-eye")).toBe(1);

    const effects = [{ kind: "condition", status: "held", label: MARKUP }];
    const description = '<p>Plain to all.</p><section class="secret"><p>Cursed.</p></section>';
    const spell = await createItem(gm, {
      name: MARKUP,
      type: "spell",
      ownership: { default: 1 },
      system: { description, range: MARKUP, tiers: { success: { text: `</textarea>${MARKUP}`, effects } } },
    });
    const limited = (await player1.openSheet(spell)).locator(".window-content");
    expect((await limited.textContent()).replace(/\s+/g, " ").trim()).toBe(`${MARKUP} Plain to all.`);
    expect(await limited.innerHTML()).not.toContain("Cursed");
    const sheet = await gm.openSheet(spell);
    expect((await sheet.locator("article").textContent()).split(MARKUP)).toHaveLength(4);
    await gm.press("Edit", sheet);
    expect(await named(sheet, "tiers.success.text").inputValue()).toBe(`</textarea>${MARKUP}`);
    expect(await sheet.locator('b, img[src="x"]').count()).toBe(0);
  });
});

test("every pack item has a page with no slip in its wording", async () => {
  const { gm } = await openWorld({ delay: 0 });
  await gm.hide();
  const { pages, faults } = await gm.act(async () => {
    const result = { pages: 0, faults: [] };
    for (const pack of game.packs.filter(({ documentName }) => documentName === "Item")) {
      for (const item of await pack.getDocuments()) {
        const { element } = await item.sheet.render({ force: true });
        const slip = element.textContent.match(/undefined|NaN|GRIZZLED|[{}]|@level/);
        if (slip) result.faults.push(`${item.name}: ${slip}`);
        result.pages += element.querySelectorAll("article").length;
        await item.sheet.close();
      }
    }
    return result;
  });
  expect(faults).toEqual([]);
  expect(pages).toBeGreaterThan(400);
});

test("pages and editors pass axe in both themes, and hold at their smallest", async () => {
  const { world, gm } = await openWorld();
  const keys = ["bless", "flintlock-musket", "lost-eye", "apothecary"];
  const actor = await world.createActor({ type: "cleric", items: keys });
  const sheets = [];
  for (const key of keys) {
    const item = await actor.item(key);
    await item.update({ name: "Unpronounceable".repeat(6) });
    sheets.push(await gm.openSheet(item));
    const position = { width: 380, left: 385 * (sheets.length - 1), top: 10 };
    await gm.act((shown, to) => void shown.sheet.setPosition(to), item, position);
  }
  const check = async () => {
    await expectAccessible(gm, ".gz-item .window-content");
    const spills = (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length;
    expect(await gm.page.locator(".gz-item-head, .gz-item-body").evaluateAll(spills)).toBe(0);
  };
  await check();
  for (const sheet of sheets) await gm.press("Edit", sheet);
  await gm.fill(named(sheets[1], "damage"), "1d");
  await check();
  expect(await named(sheets[3], "trappings.1.key").locator(":checked").textContent()).toBe("Dried Herbs");
});
