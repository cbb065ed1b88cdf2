import { describe, expect, test } from "vitest";
import { inFeet, squaresBetween } from "../../src/rules/combat/distance.ts";
import { isFreshlyDrawn, toStow, withDraw } from "../../src/rules/combat/hands.ts";
import { hpRollAfterChange } from "../../src/rules/combat/monsters.ts";
import { actionsThisRound, afterAction, hasTriedFirstAid } from "../../src/rules/combat/prowess.ts";
import { rolled } from "../../src/rules/effects/effects.ts";
import { load } from "../../src/rules/life/arms.ts";
import { takeStance } from "../../src/rules/life/stances.ts";
import { Subject, weapon } from "./support/subject.js";

const THINGS = {
  sword: { hands: 1, slot: "", ac: 0 },
  dagger: { hands: 1, slot: "", ac: 0 },
  bow: { hands: 2, slot: "", ac: 0 },
  shield: { hands: 1, slot: "shield", ac: 1 },
  buckler: { hands: 1, slot: "shield", ac: 1 },
  leather: { hands: 0, slot: "body", ac: 14 },
  plate: { hands: 0, slot: "body", ac: 18 },
  helm: { hands: 0, slot: "extra helm", ac: 1 },
};
const thing = (id) => ({ id, ...THINGS[id] });
const inRound = (round) => ({ time: 0, combats: [{ id: "fight", round, turn: 0, ownTurn: 0, joined: 1 }] });
const IDLE = { combat: "", round: 0, early: false, moved: false, aided: false, count: 0 };

describe("two hands and one suit", () => {
  test.each([
    ["sword shield plate helm", "", ""],
    ["leather plate", "", "leather"],
    ["shield bow", "", "shield"],
    ["plate", "leather", "plate"],
    ["sword shield", "bow", "shield sword"],
    ["sword shield", "dagger", "sword"],
    ["sword", "dagger", ""],
    ["sword dagger", "shield", "dagger"],
    ["shield", "buckler", "shield"],
    ["bow sword shield", "dagger", "shield sword bow"],
  ])("with %s, taking up '%s' stows '%s'", (inUse, taken, stowed) => {
    expect(toStow(inUse.split(" ").map(thing), taken ? thing(taken) : undefined).join(" ")).toBe(stowed);
  });

  test("attacking with a stowed weapon puts the other away, and the shield only if it must", async () => {
    const belongings = ["sword", "shield", "dagger", "bow"].map((id, at) =>
      weapon(id, { fitting: thing(id), equipped: at < 2 }),
    );
    const pc = new Subject({ belongings });
    const held = [];
    for (const item of ["dagger", "bow", "sword"]) {
      await pc.apply([rolled("ready", { item })]);
      held.push(pc.body.belongings.flatMap(({ id, equipped }) => (equipped ? id : [])).join(" "));
    }
    expect(held).toEqual(["shield dagger", "bow", "sword"]);
  });

  test("a weapon is fresh in the round it is drawn, and in the next if they had acted", () => {
    const freshIn = (acted) =>
      [1, 2, 3].map((round) => isFreshlyDrawn(withDraw([], "bow", acted, inRound(1)), "bow", inRound(round)));
    expect(freshIn(IDLE)).toEqual([true, false, false]);
    expect(freshIn({ ...IDLE, combat: "fight", round: 1 })).toEqual([true, true, false]);
  });
});

test("actions are counted by the round, and another action does not bring back First Aid", () => {
  const aided = afterAction(IDLE, inRound(1), { moved: false, aided: true });
  const again = afterAction(aided, inRound(1), { moved: false, aided: false });
  const later = afterAction(again, inRound(2), { moved: false, aided: false });
  expect([actionsThisRound(again, inRound(1)), hasTriedFirstAid(again, inRound(1))]).toEqual([2, true]);
  expect([actionsThisRound(later, inRound(2)), hasTriedFirstAid(later, inRound(2))]).toEqual([1, false]);
});

describe("distance", () => {
  const at = (x, y, size = 1, elevation = 0) => ({ x, y, width: size, height: size, elevation });
  test.each([
    ["neighbours", at(1, 1), "equidistant", 1],
    ["a giant beside", at(-4, -2, 4), "equidistant", 1],
    ["a giant far off", at(10, 0, 4), "equidistant", 10],
    ["a giant around", at(-1, -1, 3), "equidistant", 0],
    ["a rat in a corner", at(2.5, 0.5, 0.5), "equidistant", 2],
    ["a flier", at(1, 0, 1, 12), "equidistant", 12],
    ["a diagonal", at(4, 4), "alternating", 6],
    ["a diagonal", at(3, 3), "alternatingFromTwo", 5],
    ["a diagonal", at(3, 3), "approximate", 4.5],
    ["a diagonal", at(3, 3), "exact", 3 * Math.SQRT2],
    ["a diagonal", at(3, 3), "rectilinear", 6],
    ["open ground", at(3, 0, 2, 4), "straight", 5],
  ])("to %s at %j, %s, is %d both ways", (_, other, metric, squares) => {
    expect(squaresBetween(at(0, 0), other, metric)).toBeCloseTo(squares);
    expect(squaresBetween(other, at(0, 0), metric)).toBeCloseTo(squares);
  });

  test.each([
    ["ft", 30],
    [" Feet ", 30],
    ["ft.", 30],
    ["’", 30],
    ["yd", 90],
    ["Yards", 90],
    ["m", 98],
    ["meters", 98],
    ["metres", 98],
    ["mi", null],
    ["km", null],
    ["", null],
  ])("30 '%s' is %s feet", (units, feet) => {
    expect(inFeet(30, units)).toBe(feet);
  });
});

describe("a gun", () => {
  const armed = (quantity) =>
    new Subject({
      belongings: [
        weapon("pistol", { ammunition: "shot" }),
        { id: "pouch", name: "Shot", ammunition: "shot", quantity },
      ],
    });
  const state = ({
    body: {
      belongings: [pistol, pouch],
    },
  }) => [pistol.loaded, pouch.quantity];
  const pull = (pc, kind) => pc.apply([rolled(kind, { item: "pistol", amount: 5 })]);
  const reload = (pc) => pc.step((ledger) => load(ledger, "pistol", 1));

  test.each([0, 2])("that misfires out of combat keeps its shot, with %i in the pouch", async (quantity) => {
    const pc = armed(quantity);
    await pull(pc, "misfire");
    await reload(pc);
    expect(state(pc)).toEqual([true, quantity]);
  });

  test("that is reloaded stays so through a late fumble or misfire, and not through a spell", async () => {
    const pc = armed(2);
    await pull(pc, "fire");
    await reload(pc);
    await pc.apply([rolled("jam", { item: "pistol", amount: 2 })]);
    expect(pc.told).toEqual(["jamTooLate"]);
    await pc.apply([rolled("misfire", { item: "pistol" })]);
    expect(state(pc)).toEqual([true, 1]);
    await pc.apply([rolled("jam", { amount: 2 })]);
    expect(state(pc)).toEqual([false, 1]);
  });

  test.each([
    ["a stance", (pc) => pc.step((ledger) => takeStance(ledger, "parry"))],
    ["another action", (pc) => pc.apply([rolled("act")])],
  ])("loses its reload to %s, and says so", async (_, interrupt) => {
    const pc = armed(2).fight();
    await pull(pc, "fire");
    await interrupt(pc);
    expect(pc.told).toEqual(["reloadStopped"]);
    expect(pc.statuses).not.toContain("reloading");
  });
});

test.each([
  ["3d8", 5, ""],
  ["3d8+1", 5, "5d8+1"],
  ["3d8+1", 0.5, ""],
  ["1d4", 2, ""],
  ["13", 2, ""],
])("the HP roll %s, at %d Hit Dice, becomes '%s'", (formula, hitDice, roll) => {
  expect(hpRollAfterChange(formula, hitDice)).toBe(roll);
});
