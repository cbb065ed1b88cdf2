import { describe, expect, test } from "vitest";
import { withLevel } from "../../../src/rules/magic/level-words.ts";
import { inEnglish } from "../../rules/support/strings.js";
import { openWorld, VERSIONS } from "../support/index.js";
/* global standIn */
import { api, itemNames, outcomeOf, sheetOf, textOf, useItem } from "../support/play.js";

const mage = (rest) => ({ type: "mage", name: "Ambrose", owner: "player1", ...rest });
const cleric = (rest) => ({ type: "cleric", name: "Hild", owner: "player1", ...rest });

describe.each(VERSIONS)("casting, version %i", (version) => {
  const open = (users = ["gm", "player1"]) => openWorld({ version, users });

  test("a spell dragged from the compendium is cast to each of the seven outcomes", async () => {
    const { world, gm, player1 } = await open();
    // Level 3 and INT 13 give +4, against Difficulty 11.
    const ambrose = await world.createActor(mage({ system: { level: 3, scores: { int: 13 } } }));
    await player1.dragFromPack("elf-shot", await sheetOf(player1, ambrose));
    const spell = await ambrose.item("elf-shot");
    const castWith = async (face, ...more) => {
      await player1.dice([20, face, ...more]);
      await useItem(player1, ambrose, "Elf-Shot");
      return outcomeOf(gm);
    };

    expect(await castWith(17)).toBe("Spectacular");
    expect(await textOf(player1.lastCard)).toContain("beside the heart");
    expect(await textOf(player1.lastCard)).not.toContain("stabbing stitch");
    expect(await castWith(12)).toBe("Greater");
    expect(await castWith(8)).toBe("Success");
    expect(await castWith(7)).toBe("Warped");
    expect(await castWith(3)).toBe("Failed");
    expect(await spell.get("system.lost")).toBe(false);
    expect(await castWith(2)).toBe("Lost");

    const cards = await gm.chat.count();
    await useItem(player1, ambrose, "Elf-Shot");
    expect(await player1.notifications()).toEqual([
      "Ambrose has lost Elf-Shot, and must study to regain it.",
    ]);
    expect(await gm.chat.count()).toBe(cards);

    await player1.press(/Study/, await sheetOf(player1, ambrose));
    expect(await textOf(player1.lastCard)).toContain("Ambrose studies for 1 hour.");
    expect(await player1.lastCard.getByRole("button", { name: /Move the clock/ }).count()).toBe(0);
    await gm.press("Move the clock on 1 hour", gm.lastCard, { clickCount: 2 });
    expect(await gm.run(() => game.time.worldTime)).toBe(3600);

    expect(await castWith(1, 7)).toBe("Catastrophe: Corruption");
    expect(await itemNames(ambrose, "corruption")).toEqual(["Witch's Teat"]);
    expect(await ambrose.get("system.stats.saves.magic.bonus.total")).toBe(0);
    expect(await spell.get("system.lost")).toBe(true);
    expect(await player1.lastCard.getByRole("button", { name: "Undo" }).count()).toBe(0);
    await gm.press("Undo", gm.lastCard);
    expect(await itemNames(ambrose, "corruption")).toEqual([]);
    expect(await spell.get("system.lost")).toBe(false);
  });

  test("the card shows the total that decided it, with armour and typed circumstances", async () => {
    const { world, player1 } = await open();
    const items = ["charm-person", { from: "chain-armour", system: { equipped: true } }];
    const ambrose = await world.createActor(mage({ items }));
    await useItem(player1, ambrose, "Charm Person", { shift: true });
    const summary = player1.dialog.locator(".gz-odds-summary");
    expect(await textOf(summary)).toBe("Difficulty 11: 45% to work, 10% catastrophe.");
    await player1.dialog.getByLabel(/Circumstances/).pressSequentially("1");
    await player1.fill(player1.dialog.getByLabel(/Circumstances/), " + 3");
    expect(await textOf(summary)).toBe("Difficulty 14: 30% to work, 25% catastrophe.");
    await player1.dice([20, 15]);
    await player1.press("Cast", player1.dialog);
    expect(await outcomeOf(player1)).toBe("Warped");
    expect(await textOf(player1.lastCard.locator(".gz-sum").first())).toBe(
      "Casting 14 against Difficulty 14 1d20 15 Level +1 Armour −2 Base 10 Power Level +1 Circumstances +3",
    );
  });

  test("a blind casting shows its player nothing until the GM reveals it", async () => {
    const { world, gm, player1 } = await open();
    const ambrose = await world.createActor(mage({ items: ["elf-shot"] }));
    const sheet = await sheetOf(player1, ambrose);
    const before = [await ambrose.source(), await textOf(sheet)];
    const cards = await player1.chat.count();
    await player1.rollMode("blind");
    await player1.dice([20, 1, 7]);
    await useItem(player1, ambrose, "Elf-Shot");

    expect(await outcomeOf(gm)).toBe("Catastrophe: Corruption");
    expect(await player1.chat.count()).toBe(cards + 1);
    expect(await textOf(player1.lastCard.locator(".message-content"))).toBe("Rolled in secret.");
    expect(await player1.lastCard.evaluate((card) => card.outerHTML)).not.toMatch(
      /catastrophe|gz-tone|Witch/i,
    );
    expect(await player1.shownDice()).toEqual([]);
    expect(await player1.notifications()).toEqual([]);
    expect([await ambrose.source(), await textOf(sheet)]).toEqual(before);

    await gm.press("Reveal and apply", gm.lastCard);
    expect(await outcomeOf(player1)).toBe("Catastrophe: Corruption");
    expect(await itemNames(ambrose, "corruption")).toEqual(["Witch's Teat"]);
    expect(await (await ambrose.item("elf-shot")).get("system.lost")).toBe(true);
  });

  test("a Cleric's cures wear thin, a rebuke ends, and renaming breaks nothing", async () => {
    const { world, gm, player1 } = await open();
    const items = [{ from: "cure-wounds", name: "Wunden heilen" }, "bless"];
    const hild = await world.createActor(cleric({ items }));
    const friend = await world.createActor({
      type: "fighter",
      name: "Col",
      system: { hp: { value: 1, max: 9 } },
    });
    await player1.target(await world.createToken(friend));

    await player1.dice([20, 9], [4, 3]);
    await useItem(player1, hild, "Wunden heilen");
    expect(await outcomeOf(player1)).toBe("Success");
    await player1.press("Apply healing", player1.lastCard);
    expect(await friend.get("system.hp.value")).toBe(4);
    await player1.dice([20, 10]);
    await useItem(player1, hild, "Wunden heilen");
    expect(await textOf(player1.lastCard)).toContain("11 against Difficulty 12");
    await player1.dice([20, 1]);
    await useItem(player1, hild, "Wunden heilen");
    expect(await outcomeOf(player1)).toBe("Lost");

    await gm.act(async () => {
      const pack = game.packs.get("grizzled.tables");
      const { id } = (await pack.getDocuments()).find(({ flags }) => flags.grizzled.key === "rebuke");
      const { uuid } = await game.tables.importFromCompendium(pack, id, { name: "Порча" });
      await game.settings.set("grizzled", "tables", { rebuke: uuid });
    });
    await player1.dice([20, 1, 1]);
    await useItem(player1, hild, "Bless");
    expect(await outcomeOf(player1)).toBe("Catastrophe: a Rebuke");
    expect(await itemNames(hild, "rebuke")).toHaveLength(1);
    await api(gm, "passTime", 90 * 86_400);
    expect(await itemNames(hild, "rebuke")).toEqual([]);
  });

  test("cards carry out saves, turning, blessings and light", async () => {
    const { world, gm, player1 } = await open();
    const hild = await world.createActor(
      cleric({ items: ["turn-undead", "bless"], system: { hp: { value: 9, max: 9 } } }),
    );
    const token = await world.createToken(hild);
    const foes = [];
    for (const from of ["skeleton", "wolf"])
      foes.push(await world.createToken(await world.createActor({ from })));

    await player1.target(...foes);
    await player1.dice([20, 10], [4, 1], [6, 4, 3, 2]);
    await useItem(player1, hild, "Turn Undead");
    expect(await textOf(player1.lastCard)).toContain("Skeleton flees. Wolf stands.");
    await gm.press("Apply", gm.lastCard);
    expect(await gm.run((actor) => [...actor.statuses], foes[0].actor)).toEqual(["routed"]);

    await player1.target(token);
    await player1.dice([20, 11], [6, 4]);
    await useItem(player1, hild, "Bless");
    await player1.press("Apply", player1.lastCard);
    await player1.dice([20, 8]);
    await api(player1, "rollSave", hild, "poison", { blessing: 3 });
    expect(await outcomeOf(player1)).toBe("Passed");
    expect(await hild.get("system.conditions.0.amount")).toBe(2);

    const witch = await world.createActor({ type: "monster", name: "Witch", items: ["elf-shot", "light"] });
    await gm.target(token);
    await gm.dice([20, 11], [6, 5]);
    await useItem(gm, witch, "Elf-Shot");
    const card = player1.lastCard;
    expect(await textOf(card)).not.toMatch(/Difficulty|Hit Dice/);
    await gm.dice([20, 2]);
    await player1.press("Save against Magic", card, { clickCount: 2 });
    expect(await hild.get("system.hp.value")).toBe(4);
    expect(await textOf(player1.lastCard)).toContain("Hild fails to save against Magic.");

    await gm.dice([20, 10]);
    await useItem(gm, witch, "Light");
    await gm.press("Apply…", gm.lastCard);
    await gm.click(gm.dialog.getByLabel("Hild"));
    await gm.press("Choose", gm.dialog);
    expect(await token.get("light.dim")).toBe(30);
    await api(gm, "passTime", 1799);
    expect(await token.get("light.dim")).toBe(30);
    await api(gm, "passTime", 1);
    expect(await token.get("light.dim")).toBe(0);
  });

  test("a spell on the wrong class, beyond reach or twice is refused, and the GM may overrule", async () => {
    const { world, gm, player1 } = await open();
    const hild = await world.createActor(cleric());
    const sheet = await sheetOf(player1, hild);
    for (const key of ["elf-shot", "augury", "bless"]) await player1.dragFromPack(key, sheet);
    expect(await player1.notifications()).toEqual([
      "Elf-Shot is a Mage's spell, and Hild is not a Mage.",
      "Augury is Power Level 2, and Hild's god grants only up to 1.",
      "Hild already has Bless.",
    ]);
    await gm.dragFromPack("augury", await sheetOf(gm, hild));
    await gm.press("Grant it anyway", gm.dialog);
    const names = await itemNames(hild, "spell");
    expect(names.filter((name) => ["Augury", "Bless", "Elf-Shot"].includes(name)).sort()).toEqual([
      "Augury",
      "Bless",
    ]);
  });

  // tests/packs/spell-promises.test.js applies every spell. Here one stands for each way in which an effect is aimed.
  test("spells with every kind of effect are cast at every tier, and applied", async () => {
    const { world, gm } = await openWorld({ version, users: ["gm"], delay: 0 });
    const caster = await world.createActor({
      type: "monster",
      name: "Magus",
      system: { hitDice: 9, hp: { value: 5000, max: 5000 } },
    });
    const living = await world.createActor({
      type: "fighter",
      name: "Col",
      system: { hp: { value: 500, max: 5000 } },
    });
    const undead = await world.createActor({ from: "zombie", system: { hp: { value: 500, max: 5000 } } });
    await gm.hide();
    const spells = await gm.act(async (actor) => {
      const all = await game.packs.get("grizzled.spells").getDocuments();
      const waysOf = ({ system }) =>
        Object.values(system.tiers).flatMap(({ effects }) =>
          effects.map(({ kind, on, formula }) => `${kind} ${on} ${formula.includes(")d")}`),
        );
      const seen = new Set();
      const richestFirst = all.toSorted((a, b) => new Set(waysOf(b)).size - new Set(waysOf(a)).size);
      const chosen = richestFirst.filter((spell) => {
        const before = seen.size;
        for (const way of waysOf(spell)) seen.add(way);
        return seen.size > before;
      });
      return actor.createEmbeddedDocuments(
        "Item",
        chosen.map((spell) => spell.toObject()),
      );
    }, caster);
    expect(spells.length).toBeGreaterThanOrEqual(12);

    const { faults, texts } = await gm.act(
      async (actor, ...targets) => {
        const { api } = game.system;
        const found = [];
        const told = [];
        for (const spell of actor.items.contents) {
          const margins = {
            success: 1,
            greater: 5,
            spectacular: 10,
            ...(spell.system.caster === "mage" && { warped: 0 }),
          };
          for (const [tier, margin] of Object.entries(margins)) {
            standIn.script.waiting.push([20, 10]);
            const circumstances = actor.system.stats.casting.total - spell.system.powerLevel - margin;
            const message = await api.cast(spell, { circumstances, targets });
            const { outcome, passages, rows } = message.system;
            if (outcome.key !== tier) found.push(`${spell.name}: ${tier}`);
            told.push([passages[0].text, spell.system.tiers[tier].text]);
            // A spell for one reaches the first.
            targets.reverse();
            for (const [index, row] of rows.entries()) {
              await api.applyRow(message, index);
              const target = await foundry.utils.fromUuid(row.target);
              if (!target.system.history.applied[message.id]?.includes(String(index)))
                found.push(`${spell.name}: ${tier}, row ${index}`);
            }
            const fresh = {
              hp: { value: 500 },
              conditions: [],
              life: { dead: false },
            };
            await Promise.all([actor, ...targets].map((each) => each.update({ system: fresh })));
          }
          await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id));
        }
        return { faults: found, texts: told };
      },
      caster,
      living,
      undead,
    );
    expect(faults).toEqual([]);
    for (const [told, written] of texts) expect(told).toBe(withLevel(written, 9, inEnglish));
    expect(await gm.notifications()).toEqual([]);
  }, 120_000);
});
