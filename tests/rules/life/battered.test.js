import { describe, expect, it } from "vitest";
import { rolled } from "../../../src/rules/effects/effects.ts";
import { Subject } from "../support/subject.js";

/** On the critical table, a result that only unbalances. Then a slight wound in its place, to the left leg. */
const REELING = [1, 1, 100];

/** A first-level Fighter, who saves against Paralysis on 14. */
const battered = () => new Subject({ procedure: "battered" }).fight();

async function untended() {
  const pc = battered();
  await pc.blow(13, ...REELING);
  expect(pc.plight).toBe("-3 untended");
  return pc;
}

describe("the fall", () => {
  it("rolls nothing at exactly 0", async () => {
    const pc = battered();
    await pc.blow(10);
    await pc.cure(1);
    expect([pc.plight, pc.body.pending, pc.body.xp]).toEqual(["1 up", [], 0]);
  });

  it("does not bleed, and calls for no save against death", async () => {
    const pc = battered();
    await pc.blow(40, ...REELING);
    await pc.goTo(9);
    expect([pc.plight, pc.body.pending]).toEqual(["-30 untended", []]);
  });

  it("may kill or maim", async () => {
    const [killed, maimed] = [battered(), battered()];
    await killed.blow(11, 100);
    await maimed.blow(11, 74, 1);
    expect([killed.plight, maimed.afflictions]).toEqual(["-1 dead", ["dislocated-shoulder"]]);
  });

  it("needs no second roll when the blow was a critical", async () => {
    const pc = battered();
    await pc.apply([rolled("damage", { amount: 12 }), rolled("scar", { label: "Split lip" })], [], true);
    expect(pc.told).toEqual(["damaged", "untended"]);
  });

  it("rolls on the table when a corruption deals the blow", async () => {
    const pc = new Subject({ procedure: "battered", hp: 1 });
    await pc.afflict("hive", 3, ...REELING);
    expect(pc.told).toEqual(["afflicted", "damaged", "untended", "fallWound", "injured", "condition"]);
  });
});

describe("tending", () => {
  it("kills on a failed save, less the HP below 0, however great the cure", async () => {
    const pc = await untended();
    await pc.cure(20, 16);
    expect([pc.plight, pc.body.xp]).toEqual(["-3 dead", 0]);
  });

  it("leaves them stable and the richer in XP, and unscarred on their CON", async () => {
    const pc = await untended();
    await pc.firstAid(17, 10, 42);
    expect(pc.told).toEqual(["fallSavePassed", "unscarred", "rewarded", "stable"]);
    expect([pc.plight, pc.body.xp, pc.body.scores.con]).toEqual(["-3 stable", 42, 10]);
  });

  it.each([
    [1, "str"],
    [2, "dex"],
    [3, "con"],
  ])("scars for good on one over their CON: a %i takes %s", async (face, score) => {
    const pc = await untended();
    await pc.firstAid(17, 11, face, 3, 1);
    await pc.receive("heal", "spectacular");
    expect([pc.plight, pc.body.scores[score]]).toEqual(["10 up", 7]);
  });

  it("starts again with a new blow, but gives XP once in a fall", async () => {
    const pc = await untended();
    await pc.firstAid(17, 1, 42);
    await pc.blow(1, ...REELING);
    await pc.cure(5, 18, 1);
    expect([pc.plight, pc.body.xp]).toEqual(["1 up", 42]);
    await pc.blow(2, ...REELING);
    await pc.firstAid(15, 1, 8);
    expect(pc.body.xp).toBe(50);
  });

  it("is overdue after one turn, which the GM is told once and confirms", async () => {
    const pc = await untended();
    await pc.wait(599);
    expect(pc.told).toEqual([]);
    await pc.wait(1);
    expect([pc.plight, pc.told]).toEqual(["-3 untended", ["pastHelp", "lapsed"]]);
    await pc.rest("day", 3);
    expect(pc.told).toEqual([]);
    await pc.rule("neglect");
    expect(pc.plight).toBe("-3 dead");
  });
});
describe("a change of procedure while someone is down", () => {
  it("keeps their bleeding and their injury roll", async () => {
    const pc = new Subject().fight();
    await pc.blow(12);
    pc.procedure = "battered";
    await pc.goTo(2);
    await pc.firstAid();
    await pc.rollInjury("leftArm", 51);
    expect([pc.plight, pc.afflictions]).toEqual(["-3 stable", ["dislocated-shoulder"]]);
  });

  it("keeps the save and the XP of the untended", async () => {
    const pc = await untended();
    pc.procedure = "bleeding";
    await pc.goTo(3);
    await pc.firstAid(17, 1, 9);
    expect([pc.plight, pc.body.xp]).toEqual(["-3 stable", 9]);
  });

  it("takes the next blow under the new one", async () => {
    const pc = await untended();
    pc.procedure = "bleeding";
    await pc.blow(1);
    await pc.goTo(2);
    expect(pc.plight).toBe("-5 bleeding");
    pc.procedure = "battered";
    await pc.blow(1, ...REELING);
    await pc.goTo(3);
    expect([pc.plight, pc.body.pending.length]).toEqual(["-6 untended", 1]);
  });
});
