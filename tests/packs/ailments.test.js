import { icons } from "@iconify-json/game-icons";
import { expect, test } from "vitest";
import { SECONDS } from "../../src/rules/common/time.ts";
import { rolled } from "../../src/rules/effects/effects.ts";
import { AILMENT_TYPES } from "../../src/rules/life/ailments.ts";
import { readPackSources } from "../../tools/packs/sources.js";
import { Subject } from "../rules/support/subject.js";
import { expectSoundModifiers, figuresCarried, figuresStated } from "./consequences.js";
import { readYaml, repeated } from "./read-yaml.js";

const ailments = readYaml("afflictions").filter(({ type }) => AILMENT_TYPES.includes(type));

test("there are ten poisons, ten diseases and ten curses beside those of cursed items, and none share any text", () => {
  expect(
    AILMENT_TYPES.map(
      (type) => ailments.filter((each) => each.type === type && each.folder !== "bound-curses").length,
    ),
  ).toEqual([10, 10, 10]);
  const texts = ailments.flatMap(({ name, system }) => [
    name,
    system.description,
    system.signs,
    system.ending,
  ]);
  expect(repeated(texts)).toEqual([]);
});

test.each(ailments)(
  "$key states its figures, shows, and comes to an end",
  async ({ key, type, icon, system }) => {
    expect(icons.icons[icon]).toBeDefined();
    expectSoundModifiers(system.modifiers);
    // A defence is told in words.
    const figures = (system.modifiers ?? []).filter(
      ({ target }) => !/^(ignore|half|double|only|immune)\./.test(target),
    );
    expect(figuresStated(system.consequence)).toEqual(figuresCarried(figures, []));
    expect(system.crisisAt ?? 0).toBeLessThanOrEqual(system.saves ?? 0);
    expect(!!system.crisisAt).toBe(!!system.crisis);
    const pc = new Subject({ hp: 99, seed: 7 });
    await pc.apply([rolled("inflict", { affliction: key, onSave: "negates" })]);
    const told = [...pc.told, ...(await pc.wait(60 * SECONDS.weeks).then(() => pc.told))];
    expect(told).toContain("showed");
    if (system.saves) expect(told.includes("ranCourse") || pc.danger()?.kind === "doomed").toBe(true);
    else expect([type, pc.afflictions]).toEqual(["curse", [key]]);
  },
);

test("every poison, disease or curse that a pack names is there", () => {
  const named = JSON.stringify(readPackSources()).matchAll(/"(?:affliction|poison|curse)":"([\w-]+)"/g);
  const keys = new Set([...named].map(([, key]) => key));
  expect(keys.size).toBeGreaterThan(5);
  expect([...keys].filter((key) => !ailments.some((each) => each.key === key))).toEqual([]);
});
