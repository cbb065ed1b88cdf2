import { deepStrictEqual, equal, ok } from "node:assert/strict";
import fc from "fast-check";
import { expect, it } from "vitest";
import { rollDueSave } from "../../../src/rules/life/death.ts";
import { endRound } from "../../../src/rules/life/rounds.ts";
import { Subject, weapon } from "../support/subject.js";
import { runsOf } from "../support/runs.js";

const count = (pc, word) => pc.told.filter((key) => key.startsWith(word)).length;

/** Moves the tracker, and checks the bleeding against a record of its own. */
async function moveTracker(pc, by, record) {
  if (!pc.combats.length) return pc.fight().step();
  const { round: from } = pc.combats[0];
  const to = Math.max(1, from + by);
  const { hp } = pc.body;
  const wasBleeding = pc.state === "bleeding";
  await pc.goTo(to);
  ok(count(pc, "bleeds") <= 1, "rounds were skipped unasked");
  if (pc.danger()) {
    deepStrictEqual([pc.plight, pc.told.filter((key) => key !== "lapsed")], [`${hp} bleeding`, []]);
    // A reload, or a question that is closed, loses nothing.
    const waiting = pc.danger();
    await pc.step();
    deepStrictEqual(pc.danger(), waiting);
    await pc.answer("playOut");
    record.seen.add("asked");
  }
  const bled = count(pc, "bleeds");
  const ended = Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
  const unbled = ended.filter((round) => !record.bled.has(round));
  equal(pc.body.hp, hp - bled);
  ok(bled <= unbled.length, "bled twice for one round");
  if (wasBleeding && pc.state !== "dead") {
    ok(bled >= ended.filter((round) => round >= record.furthest).length, "missed a round");
  }
  // After a death partway through a jump, there is no telling which rounds were bled.
  if (bled && (pc.state !== "dead" || bled === unbled.length)) {
    for (const round of unbled.slice(-bled)) record.bled.add(round);
  }
  record.furthest = Math.max(record.furthest, to);
}

/** Each takes a number from 0 to 99. */
const STEPS = {
  blow: (pc, n) => pc.blow(1 + (n % 12)),
  cure: (pc, n) => pc.cure(1 + (n % 14)),
  firstAid: (pc) => pc.firstAid(),
  injuryRoll: (pc, n) => (pc.body.pending.length ? pc.rollInjury(undefined, n + 1) : pc.step()),
  round: (pc, n, record) => moveTracker(pc, n < 80 ? 1 : 3, record),
  rewind: (pc, n, record) => moveTracker(pc, -1 - (n % 2), record),
  async newerCombat(pc, n) {
    if (!pc.combats.length) return pc.step();
    const newer = { ...pc.combats[0], id: "newer", createdAt: 1, round: 1 + (n % 9), joined: 1 };
    await Object.assign(pc, { combats: [pc.combats[0], newer], around: [newer] }).step();
    deepStrictEqual([count(pc, "bleeds"), pc.danger()], [0, null], "followed a second clock");
  },
  async skull(pc) {
    if (pc.state === "dead") return pc.step();
    const { plight } = pc;
    await pc.rule("kill");
    await pc.rule("revive");
    equal(pc.plight, plight);
  },
  async jump(pc, n) {
    if (pc.danger(3600)) await pc.answer(n % 2 && pc.state === "untended" ? "leave" : "stabilise");
    const { plight } = pc;
    equal(pc.danger(3600), null);
    await pc.wait(3600);
    equal(pc.plight, plight);
  },
  endFight(pc, _, record) {
    pc.around = [];
    Object.assign(record, { bled: new Set(), furthest: 1 });
    return pc.endFight();
  },
  roundByHand: (pc) => pc.step(pc.combats.length ? undefined : endRound),
  ownSave: (pc) => pc.step(rollDueSave),
  rest: (pc, n) => pc.rest(n % 2 ? "day" : "night", 1 + (n % 5)),
  time: (pc, n) => pc.wait([600, 86_400, -86_400, 604_800][n % 4]),
  undo: (pc, n) => pc.undo(pc.history.journal.at(-1 - (n % 4))?.id ?? ""),
  revive: (pc) => pc.rule("revive"),
  otherProcedure: (pc) =>
    Object.assign(pc, { procedure: pc.procedure === "bleeding" ? "battered" : "bleeding" }).step(),
  async blowUndone(pc, n) {
    await pc.step(rollDueSave);
    const { body, history } = pc;
    const blow = await pc.blow(1 + (n % 25));
    equal(await pc.undo(blow), undefined);
    deepStrictEqual([pc.body, pc.history.journal], [body, history.journal]);
  },
};

const OFTEN = ["blow", "blow", "blow", "round", "round", "round", "round", "rewind", "undo"];

function checkStep(name, before, pc) {
  const { hp, maxHp, life } = pc.body;
  ok(hp <= maxHp, "HP passed its maximum");
  if (before.state !== "bleeding") equal(count(pc, "bleeds"), 0, "bled without bleeding");
  if (before.state === "stable" && !["blow", "undo"].includes(name))
    ok(hp >= before.hp, "the stable lost HP");
  if (before.state === "dead" && name !== "undo") {
    equal(pc.plight === `${before.hp} dead`, name !== "revive", "the dead changed");
  }
  if (hp >= 0) ok(!life.bleeding && !life.untended, "dying at 0 or more");
  if (life.saveDue && !life.dead) {
    ok(pc.state === "bleeding" && hp <= -pc.stats.scores.con.total, "a save is owed without cause");
  }
}

it("keeps a character's life right through random sequences", async () => {
  const seen = new Set();
  const start = fc.record({
    hp: fc.integer({ min: 1, max: 10 }),
    scores: fc.record({ con: fc.integer({ min: 3, max: 12 }) }),
    procedure: fc.constantFrom("bleeding", "battered"),
    playersRollSaves: fc.boolean(),
    seed: fc.integer({ min: 1, max: 2_000_000_000 }),
  });
  const step = fc.tuple(fc.constantFrom(...OFTEN, ...Object.keys(STEPS)), fc.nat(99));
  const play = async (given, steps) => {
    const pc = new Subject({ ...given, belongings: [weapon("sword")] }).fight();
    const record = { bled: new Set(), furthest: 1, seen };
    for (const [name, n] of steps) {
      const before = { hp: pc.body.hp, state: pc.state };
      await STEPS[name](pc, n, record);
      checkStep(name, before, pc);
      seen.add(pc.state);
    }
  };
  const steps = fc.array(step, { minLength: 4, maxLength: 16, size: "max" });
  await fc.assert(fc.asyncProperty(start, steps, play), {
    seed: 1642,
    numRuns: runsOf(10_000),
    unbiased: true,
  });
  expect([...seen].sort()).toEqual(["asked", "bleeding", "dead", "down", "stable", "untended", "up"]);
});
