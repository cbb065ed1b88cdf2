import { describe, expect, it } from "vitest";
import { rolled } from "../../../src/rules/effects/effects.ts";
import { afflict } from "../../../src/rules/life/wounds.ts";
import { AFFLICTIONS, afflictionUuid } from "../support/content.js";
import { Subject } from "../support/subject.js";

const DAY = 86_400;
const WEEK = 604_800;
const [LEFT, RIGHT] = [1, 2];

async function wounded(key, hp = 10) {
  const pc = new Subject({ hp, seed: 1 });
  await pc.afflict(key);
  pc.seed = 0;
  return pc;
}

describe("rest", () => {
  it.each([
    [5, "night", 1, [], 6],
    [4, "night", 9, [], 4],
    [5, "night", 9, [], 10],
    [5, "day", 1, [3], 9],
    [4, "day", 1, [], 5],
    [3, "day", 3, [2], 8],
    [8, "day", 1, [3], 10],
    [0, "day", 1, [], 1],
    [-3, "night", 2, [], -3],
    [-3, "day", 4, [], 1],
  ])("from %i of 10 HP, by %s × %i with dice %j, gives %i", async (hp, kind, count, dice, after) => {
    const pc = new Subject({ hp });
    await pc.rest(kind, count, ...dice);
    expect(pc.body.hp).toBe(after);
  });

  it("does nothing for the bleeding or the dead", async () => {
    const pc = new Subject();
    await pc.blow(12);
    await pc.rest("day", 5);
    await pc.rule("kill");
    await pc.rest("day", 5);
    expect(pc.plight).toBe("-2 dead");
  });

  it("clears the count of repeated cures", async () => {
    const pc = new Subject({ hp: 1 });
    for (const amount of [1, 1]) await pc.apply([rolled("heal", { amount }), rolled("repeat")]);
    expect(pc.body.repeats).toBe(2);
    await pc.rest("night", 1);
    expect(pc.body.repeats).toBe(0);
  });
});

describe("mending", () => {
  it("comes on reaching full HP, and not one short", async () => {
    const pc = await wounded("broken-arm", 5);
    await pc.cure(4);
    expect(pc.afflictions).toEqual(["broken-arm"]);
    await pc.cure(9);
    expect([pc.plight, pc.afflictions, pc.body.scars[0].endedAt]).toEqual(["10 up", [], 0]);
  });

  it("takes a day's rest for an injury taken at full HP", async () => {
    const pc = await wounded("broken-arm");
    await pc.cure(3);
    await pc.rest("night", 1);
    expect(pc.afflictions).toEqual(["broken-arm"]);
    await pc.rest("day", 1);
    expect(pc.afflictions).toEqual([]);
  });

  it("comes at any HP by Cure Serious Wounds, which adds both levels", async () => {
    const pc = await wounded("broken-leg", 1);
    await pc.receive("cure-serious-wounds", "success", 2);
    expect([pc.plight, pc.afflictions]).toEqual(["5 up", []]);
  });

  it("comes to a lasting injury only by Heal", async () => {
    const pc = await wounded("bad-hip", 1);
    await pc.receive("cure-serious-wounds", "success", 6);
    await pc.rest("day", 30);
    expect(pc.stats.movement.total).toBe(90);
    await pc.receive("heal", "success", 4);
    expect([pc.plight, pc.stats.movement.total]).toEqual(["10 up", 120]);
  });

  it("comes to a passing injury when its time runs out", async () => {
    const pc = await wounded("jarred-elbow");
    await pc.wait(599);
    expect(pc.afflictions).toEqual(["jarred-elbow"]);
    await pc.wait(1);
    expect(pc.afflictions).toEqual([]);
  });
});

describe("the week in which a part can be restored", () => {
  it.each([
    ["lost-eye", false, WEEK, 0],
    ["lost-eye", false, WEEK + 1, 1],
    ["lost-ear", false, WEEK, 0],
    ["severed-hand", false, 0, 1],
    ["severed-hand", true, WEEK, 0],
    ["severed-hand", true, WEEK + 1, 1],
  ])("%s, recovered %s, after %i seconds leaves %i", async (key, recovered, seconds, left) => {
    for (const spell of ["cure-serious-wounds", "cure-critical-wounds", "heal"]) {
      const pc = await wounded(key);
      pc.body.afflictions[0].recovered = recovered;
      pc.seed = 1;
      await pc.wait(seconds);
      await pc.receive(spell, "success");
      expect(pc.afflictions).toHaveLength(left);
    }
  });

  it("runs from the blow, however late the injury is rolled", async () => {
    const pc = new Subject({ seed: 1 });
    await pc.blow(10);
    await pc.wait(DAY);
    await pc.rollInjury("head", 80);
    await pc.wait(6 * DAY + 1);
    await pc.receive("cure-serious-wounds", "success");
    expect(pc.afflictions).toEqual(["lost-eye"]);
  });
});

it("regrows week by week, rolls no week twice, and keeps the penalty until 100%", async () => {
  const pc = await wounded("severed-hand");
  const percent = () => pc.body.afflictions[0].regrowth.percent;
  await pc.receive("heal", "success", 1);
  await pc.wait(WEEK - 1);
  await pc.wait(1, 9);
  await pc.wait(10 * WEEK, ...Array(10).fill(9));
  expect([percent(), pc.told]).toEqual([99, ["grew"]]);
  await pc.wait(-8 * WEEK);
  await pc.receive("heal", "success", 1);
  await pc.wait(8 * WEEK);
  expect([percent(), pc.stats.uselessArms]).toEqual([99, 1]);
  await pc.wait(50 * WEEK, 1);
  expect([pc.told, pc.stats.uselessArms]).toEqual([["regrown"], 0]);
});

describe("one injury upon another", () => {
  it("makes one arm useless only once", async () => {
    const pc = new Subject({ seed: 1 });
    await pc.afflict("broken-arm", RIGHT);
    await pc.afflict("dislocated-shoulder", RIGHT);
    expect(pc.stats.uselessArms).toBe(1);
    await pc.afflict("dislocated-shoulder", LEFT);
    expect(pc.stats.uselessArms).toBe(2);
  });

  it("takes no part that is gone already", async () => {
    const pc = new Subject({ seed: 1 });
    for (const key of ["severed-arm", "severed-arm", "severed-hand", "lost-fingers"])
      await pc.afflict(key, LEFT);
    expect([pc.afflictions, pc.told]).toEqual([["severed-arm"], ["goneAlready"]]);
  });

  it("takes the other eye, and never a third", async () => {
    const pc = new Subject({ seed: 1 });
    await pc.afflict("lost-eye", LEFT);
    await pc.afflict("lost-eye");
    await pc.afflict("lost-eye");
    expect(pc.body.afflictions.map(({ side }) => side)).toEqual(["left", "right"]);
  });
});

it.each(["bad-hip", "lost-eye"])("keeps the side that the GM wrote on %s", async (key) => {
  for (const side of ["left", "right"]) {
    const pc = new Subject({ seed: 1 });
    await pc.step((ledger) => afflict(ledger, { ...AFFLICTIONS.get(afflictionUuid(key)), side }));
    expect(pc.body.afflictions[0].side).toBe(side);
  }
});

it("absolves only the newest corruption or rebuke", async () => {
  const pc = new Subject({ seed: 1 });
  for (const key of ["odd-eye", "forked-tongue", "bad-hip"]) await pc.afflict(key);
  await pc.apply([rolled("absolve")]);
  expect(pc.afflictions).toEqual(["odd-eye", "bad-hip"]);
});
