import { describe, expect, it } from "vitest";
import { rolled } from "../../../src/rules/effects/effects.ts";
import { startReloading } from "../../../src/rules/life/arms.ts";
import { restAlone } from "../../../src/rules/life/care.ts";
import { takeStance } from "../../../src/rules/life/stances.ts";
import { Subject, weapon } from "../support/subject.js";

const combat = (id, createdAt, round) => ({ id, createdAt, round, turn: 0, ownTurn: 1, joined: 1 });

async function bleeding(given) {
  const pc = new Subject({ scores: { con: 9 }, ...given });
  if (!given) pc.fight();
  await pc.blow(11);
  return pc;
}

describe("one clock", () => {
  it.each(["combats", "around"])("is the oldest running of two %s", async (where) => {
    const both = (older, newer) => [combat("a", 2, newer), combat("b", 1, older), combat("c", 0, 0)];
    const pc = await bleeding({ [where]: both(1, 1) });
    for (const round of [2, 3, 4]) {
      await Object.assign(pc, { [where]: both(round - 1, round) }).step();
      await Object.assign(pc, { [where]: both(round, round) }).step();
    }
    expect(pc.plight).toBe("-4 bleeding");
    await Object.assign(pc, { [where]: [combat("a", 2, 4)] }).step();
    expect(pc.plight).toBe("-4 bleeding");
    await Object.assign(pc, { [where]: [combat("a", 2, 5)] }).step();
    expect(pc.plight).toBe("-5 bleeding");
  });
});

describe("a round set far ahead", () => {
  async function skipped() {
    const pc = await bleeding();
    await pc.goTo(30);
    expect([pc.plight, pc.danger()]).toEqual(["-1 bleeding", { kind: "skipped", rounds: 29 }]);
    return pc;
  }

  it("waits through later rounds, and is forgotten if the round is set back", async () => {
    const pc = await skipped();
    await pc.goTo(31);
    expect([pc.plight, pc.danger().rounds]).toEqual(["-1 bleeding", 30]);
    await pc.goTo(2);
    expect([pc.plight, pc.danger()]).toEqual(["-2 bleeding", null]);
  });

  it("costs nothing if the GM stabilises them", async () => {
    const pc = await skipped();
    await pc.answer("stabilise");
    expect([pc.plight, pc.danger()]).toEqual(["-1 stable", null]);
  });

  it("is played out at the GM's word, and one Undo takes it back", async () => {
    const pc = await skipped();
    await pc.answer("playOut", 20, 1);
    expect(pc.plight).toBe("-10 dead");
    await pc.undo(pc.history.journal.at(-1).id);
    expect([pc.plight, pc.danger()]).toEqual(["-1 bleeding", null]);
  });
});

it("asks about more than one round of bleeding", async () => {
  const pc = await bleeding();
  expect([pc.danger(6), pc.danger(7)?.kind]).toEqual([null, "bleeding"]);
});

describe("under Battered and scarred", () => {
  const battered = () => new Subject({ procedure: "battered" });
  async function untended() {
    const pc = battered();
    await pc.blow(13, 74, 1);
    return pc;
  }

  it("asks before the ten minutes run out, until the GM leaves them", async () => {
    const pc = await untended();
    expect([pc.danger(599), pc.danger(600)?.kind]).toEqual([null, "untended"]);
    await pc.answer("playOut");
    expect(pc.danger(600)?.kind).toBe("untended");
    await pc.answer("leave");
    expect(pc.danger(600)).toBe(null);
    await pc.wait(600);
    expect([pc.plight, pc.told]).toEqual(["-3 untended", ["pastHelp"]]);
  });

  it("says what the GM's Stabilise skips", async () => {
    const pc = await untended();
    await pc.rule("stabilise");
    expect([pc.plight, pc.told, pc.body.xp]).toEqual(["-3 stable", ["spared"], 0]);
  });

  it("wounds or kills on every roll of the table, and never speaks of the foe", async () => {
    for (let total = 1; total <= 100; total++) {
      const pc = Object.assign(battered(), { seed: total });
      await pc.blow(11, total);
      expect(pc.state === "dead" || pc.afflictions.length === 1, `a roll of ${total}`).toBe(true);
      expect(JSON.stringify([pc.happenings, pc.body.scars])).not.toMatch(/\bfoe\b/);
    }
  });

  it("adds a wound to a critical that felled them and brought none", async () => {
    const [reeling, maimed] = [battered(), battered()];
    const blow = rolled("damage", { amount: 12 });
    await reeling.apply([blow, rolled("condition", { status: "offBalance" })], [7, 20], true);
    await maimed.apply([blow, rolled("injury", { region: "arm", amount: 7 })], [1], true);
    for (const pc of [reeling, maimed]) expect(pc.afflictions).toEqual(["dislocated-shoulder"]);
  });

  it("leaves them untended after the skull goes on and off", async () => {
    const pc = await untended();
    await pc.rule("kill");
    await pc.rule("revive");
    expect(pc.plight).toBe("-3 untended");
  });
});

it("leaves them bleeding after the skull goes on and off, and owing nothing for the time between", async () => {
  const pc = await bleeding();
  await pc.rule("kill");
  await pc.goTo(5);
  await pc.rule("revive");
  await pc.goTo(6);
  expect(pc.plight).toBe("-2 bleeding");
});

it("ends with a rest what would have run out during it, and brings it back with Undo", async () => {
  const pc = new Subject({ hp: 1, maxHp: 30 });
  await pc.apply([rolled("injury", { region: "arm", amount: 2 })], [1, 3]);
  await pc.suffer("blinded", 3, "turns");
  await pc.suffer("deafened", 4, "days");
  const { body } = pc;
  expect(body.afflictions.map(({ endsAt }) => endsAt)).toEqual([1800]);
  await pc.step((ledger) => restAlone(ledger, "day", 3));
  expect([pc.afflictions, pc.statuses]).toEqual([[], ["deafened"]]);
  await pc.undo(pc.latest("rest"));
  expect(pc.body).toEqual(body);
});

describe("Undo", () => {
  it.each([
    [1, ["press"]],
    [3, []],
  ])("in round %i leaves %j of a stance taken in the first", async (round, statuses) => {
    const pc = new Subject().fight(1, 1);
    await pc.step((ledger) => takeStance(ledger, "press"));
    const blow = await pc.blow(10);
    await pc.goTo(round, 1);
    await pc.undo(blow);
    expect([pc.plight, pc.statuses]).toEqual(["10 up", statuses]);
  });

  it("brings back no reload count once the combat is over", async () => {
    const pc = new Subject({ belongings: [weapon("gun", { loaded: false })] }).fight();
    await pc.step((ledger) => startReloading(ledger, "gun", 10, 1));
    const blow = await pc.blow(10);
    await pc.endFight();
    await pc.undo(blow);
    expect([pc.plight, pc.statuses]).toEqual(["10 up", []]);
  });
});
