import { afterAll, describe, expect, test } from "vitest";
import { USERS } from "../../host/server/world.js";
import { VERSIONS } from "../support/index.js";
import { TestWorld } from "../support/world.js";
import { install } from "./page.js";
import { SCENARIOS } from "./scenarios.js";
import { exactly, gains } from "./state.js";
import { playAndUndo } from "./undo-run.js";

/* global sweep */

const IS_FULL = process.env.TEST_MODE === "all" || !!process.env.SWEEP_ALL;
const SEED = Number(process.env.SWEEP_SEED ?? 1611);
const [RUNS, MOVES] = IS_FULL ? [3, 10] : [1, 3];
const OWNERS = ["player1", "player2"].map((key) => USERS.find((user) => user.key === key)._id);

/** What these do stays: they undo, convert, only tell, or do what was due anyway. */
const FINAL = ["catchUp", "chronicleFight", "fileChronicle", "undo", "undoCard", "upgrade"];

/** When each of these happened, which cannot be later than now. */
const DATES = ["litAt", "takenAt", "fellAt", "spentAt"];

const seedFor = (title) =>
  [...title].reduce((sum, each) => (sum * 31 + each.charCodeAt(0)) % 2147483647, SEED);

/** Leaves out the actors that an operation made for good, such as a monster brought in from its pack. */
function undoable({ start, played }, state) {
  const made = played.flatMap((each) => each.made);
  const isOurs = ([uuid]) => uuid in start.actors || made.some((id) => uuid.includes(id));
  return {
    ...state,
    actors: Object.entries(state.actors)
      .filter(isOurs)
      .map(([, actor]) => actor),
    items: [],
  };
}

/** All that Undo restores. It leaves a creature's history and its action for the round, and `shaken` follows a master. */
function restorable({ actors, ...rest }) {
  const parts = actors.map(
    ({ _id, name, type, items, effects, system: { history, acted, shaken, ...system } }) => ({
      _id,
      name,
      type,
      effects: effects.map((effect) => effect.name).sort(),
      system,
      items: items.map((item) => ({ _id: item._id, name: item.name, system: item.system })),
    }),
  );
  return exactly({ ...rest, actors: parts });
}

function datesIn(data) {
  return Object.entries(data ?? {}).flatMap(([key, value]) =>
    DATES.includes(key) && typeof value === "number"
      ? value
      : typeof value === "object"
        ? datesIn(value)
        : [],
  );
}

function expectTrue(run, story) {
  const { before, after, undone } = run.one;
  const gained = (from, to) => gains(undoable(run, from), undoable(run, to));
  const balance = gained(before, after);
  for (const each of undone)
    for (const [what, sum] of Object.entries(gained(each.before, each.after)))
      balance[what] = (balance[what] ?? 0) + sum;
  expect(
    Object.entries(balance).filter(([, sum]) => sum),
    `Money, goods and XP. ${story}`,
  ).toEqual([]);
  const clockMover = undone.find((each) => each.after.time !== each.before.time);
  expect(after.time, `The clock. ${story}`).toBe(clockMover?.before.time ?? before.time);
  const ahead = (state) => datesIn(restorable(undoable(run, state))).filter((date) => date > state.time);
  expect(ahead(after), `Dates. ${story}`).toEqual(ahead(run.start));
}

describe.each(VERSIONS)("any Undo keeps the world true, version %i", (version) => {
  let world;
  let gm;
  afterAll(() => world?.close());

  for (const scenario of SCENARIOS) {
    test(scenario.title, { timeout: 300_000 }, async () => {
      if (!world) {
        world = await TestWorld.open({ version, users: [], delay: 0 });
        gm = await world.join("gm");
        await gm.run(install, OWNERS);
      }
      for (let nth = 0; nth < RUNS; nth++) {
        await gm.run((luck) => sweep.setLuck(luck), scenario.luck ?? 0.55);
        const given = await gm.act((source) => sweep.setUp(source), String(scenario.setUp));
        const options = {
          act: String(scenario.act),
          given,
          seed: seedFor(`${nth} ${scenario.title}`),
          moves: MOVES,
        };
        const played = await gm.run(
          (source, asked) => {
            sweep.start("(tools) => (sweep.tools = tools)");
            return (0, eval)(`(${source})`)(sweep.tools, asked);
          },
          String(playAndUndo),
          options,
        );
        const run = JSON.parse(played);
        run.start = FINAL.includes(scenario.operation) ? run.acted : run.laid;
        const names = (list) => list.map(({ name }) => name).join(", ");
        const story = `Played: ${names(run.played)}. Undone at once: ${names(run.one.undone)}.`;
        expect([...run.refusals, ...world.errors.splice(0)], story).toEqual([]);
        expectTrue(run, story);
        expect(restorable(undoable(run, run.end)), story).toEqual(restorable(undoable(run, run.start)));
      }
    });
  }
});
