import { deepStrictEqual, equal, ok } from "node:assert/strict";
import fc from "fast-check";
import { expect, it } from "vitest";
import { SECONDS } from "../../../src/rules/common/time.ts";
import { rolled } from "../../../src/rules/effects/effects.ts";
import { isAilment } from "../../../src/rules/life/ailments.ts";
import { AFFLICTIONS } from "../support/content.js";
import { Subject } from "../support/subject.js";

const KEYS = [...AFFLICTIONS.values()].filter(isAilment).map(({ key }) => key);
const CURES = ["delay-poison", "neutralize-poison", "cure-disease", "remove-curse"];
const SPANS = [SECONDS.turns, SECONDS.hours, SECONDS.days, SECONDS.weeks, 9 * SECONDS.weeks];

/** Each takes a number from 0 to 99. */
const STEPS = {
  catch: (pc, n) => pc.apply([rolled("inflict", { affliction: KEYS[n % KEYS.length], onSave: "negates" })]),
  jump: (pc, n) => pc.wait(SPANS[n % SPANS.length]),
  async thereAndBack(pc, n) {
    const { body, history } = pc;
    await pc.wait(-SPANS[n % SPANS.length]);
    await pc.wait(SPANS[n % SPANS.length]);
    deepStrictEqual([pc.body, pc.history, pc.told], [body, history, []], "a rewind changed something");
  },
  rewind: (pc, n) => pc.wait(-SPANS[n % SPANS.length]),
  blow: (pc, n) => pc.blow(1 + (n % 4)),
  cure: (pc, n) => pc.receive(CURES[n % CURES.length], "success"),
  rest: (pc, n) => pc.rest("day", 1 + (n % 5)),
  undo: (pc, n) => pc.undo(pc.history.journal.at(-1 - (n % 3))?.id ?? ""),
  answer: (pc, n) => (pc.danger()?.kind === "doomed" ? pc.answer(n % 2 ? "spare" : "succumb") : pc.step()),
};

const OFTEN = ["catch", "catch", "jump", "jump", "jump", "answer"];

/** Each step in the journal is known by its ailment and by when it was due. */
function checkOnce(pc, taken) {
  for (const { id, kind, time, change } of pc.history.journal) {
    if (kind !== "course") continue;
    const ailment = change.lists.find(({ list, was }) => list === "afflictions" && was).id;
    const earlier = taken.get(`${ailment} ${time}`) ?? id;
    ok(earlier === id || pc.history.undone.includes(earlier), "a step was taken twice");
    taken.set(`${ailment} ${time}`, id);
  }
  for (const { taken: saves, failed, saves: most } of pc.body.afflictions.filter(isAilment))
    ok(failed <= saves && saves <= most, "more saves than the course has");
}

it("takes no step of a course twice, and kills by no jump unasked, through 1,000 random sequences", async () => {
  const seen = new Set();
  const start = fc.record({
    hp: fc.integer({ min: 2, max: 10 }),
    scores: fc.record({ con: fc.integer({ min: 3, max: 12 }) }),
    procedure: fc.constantFrom("bleeding", "battered"),
    seed: fc.integer({ min: 1, max: 2_000_000_000 }),
  });
  const step = fc.tuple(fc.constantFrom(...OFTEN, ...Object.keys(STEPS)), fc.nat(99));
  const play = async (given, steps) => {
    const pc = new Subject(given);
    const taken = new Map();
    for (const [name, n] of steps) {
      const wasDead = pc.state === "dead";
      // A save against death that a blow left owing is rolled by the next card applied. That is no jump.
      const paysSave = pc.body.life.saveDue && (name === "catch" || name === "cure");
      await STEPS[name](pc, n);
      for (const key of pc.told) seen.add(key);
      const diesByHand = paysSave || name === "blow" || name === "undo" || (name === "answer" && n % 2 === 0);
      if (!diesByHand) equal(pc.state === "dead", wasDead, "died unasked");
      // An undone cure leaves steps to catch up with.
      await pc.step();
      if (!diesByHand) equal(pc.state === "dead", wasDead, "died unasked");
      checkOnce(pc, taken);
    }
  };
  const steps = fc.array(step, { minLength: 4, maxLength: 14, size: "max" });
  await fc.assert(fc.asyncProperty(start, steps, play), { seed: 1665, numRuns: 1000, unbiased: true });
  expect([...seen]).toEqual(
    expect.arrayContaining(["crisis", "died", "reprieved", "regained", "cured", "delayed"]),
  );
});
