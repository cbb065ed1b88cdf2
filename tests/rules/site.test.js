import { describe, expect, test } from "vitest";
import { listedParts } from "../../src/rules/economy/treasure.ts";
import { walkFrom } from "../../src/rules/expedition/walking.ts";
import { drawMap } from "../../src/rules/maps/draw.ts";
import { linesOf, squaresOf, times, walledFloors } from "../../src/rules/maps/plan.ts";
import { countedInEnglish, named, xpOf } from "../../src/rules/site/foes.ts";
import { chestSquare, FURNITURE, isRough, planOf, trapSquares } from "../../src/rules/site/furnish.ts";
import { readSiteWords } from "../../src/rules/site/link-words.ts";
import { SITE_KINDS } from "../../src/rules/site/options.ts";
import { rerollRoom, rollSite } from "../../src/rules/site/site.ts";
import { goldIn } from "../../src/rules/site/stock.ts";
import { freshestSeed } from "../../src/rules/site/story.ts";
import { readYaml, repeated } from "../packs/read-yaml.js";
import { SUPPLY } from "./support/sites.js";
import { runsOf } from "./support/runs.js";

const { words } = SUPPLY;
const optionsOf = (seed) => ({
  seed,
  kind: SITE_KINDS[seed % 4],
  rooms: 6 + (seed % 25),
  level: 1 + (Math.floor(seed / 4) % 10),
});
const SITES = times(runsOf(500)).map((seed) => rollSite(optionsOf(seed), SUPPLY));
const seedsWhere = (isFaulty) => SITES.filter(isFaulty).map(({ seed }) => seed);

const LINES = new Map(SITES.map((site) => [site, linesOf({ ...site.layout, rough: isRough(site.kind) })]));

/** The squares that can be walked to from the first way in, among the walls that the scene will have. */
function walked(site) {
  const { size, waysIn } = site.layout;
  // Only the walls near a square are tried, or 500 sites take a minute.
  const near = new Map();
  const cell = (x, y) => y * 1000 + x;
  for (const { line } of LINES.get(site).filter(({ kind }) => kind === "wall" || kind === "secret")) {
    const [x, y, toX, toY] = line;
    const span = (from, to) =>
      times(Math.ceil(Math.abs(to - from)) + 3).map((at) => Math.floor(Math.min(from, to)) - 1 + at);
    for (const key of span(x, toX).flatMap((column) => span(y, toY).map((row) => cell(column, row))))
      (near.get(key) ?? near.set(key, []).get(key)).push([
        { x, y },
        { x: toX, y: toY },
      ]);
  }
  const [x, y] = waysIn[0].landing;
  const reached = new Map([[String([x + 1, y + 1]), { x: x + 1, y: y + 1 }]]);
  const map = { x: 0, y: 0, width: size[0], height: size[1] };
  for (const from of reached.values())
    for (const to of walkFrom(from, map, near.get(cell(from.x, from.y)) ?? [], 1))
      reached.set(`${to.x},${to.y}`, to);
  return reached;
}

/** Every sentence of a site that comes from its tables. */
function sentencesOf({ history, villain, rooms, finds, secrets, wanderers }) {
  const texts = [
    ...[history.rumour, history.built, history.ruin, ...history.waysIn, villain.who, villain.want],
    ...rooms.flatMap(({ look, note, foes, trap, hoard }) => [
      look,
      note,
      foes?.line,
      trap?.line,
      trap?.clue,
      hoard?.line,
      hoard?.clue,
    ]),
    ...[...finds, ...secrets].map(({ text }) => text),
    ...wanderers,
  ];
  return texts
    .filter((text) => text && typeof text === "string")
    .flatMap((text) => text.split(/(?<=[.?!]”?) (?=[A-Z“{])/));
}

describe(`over ${SITES.length} seeds`, () => {
  test("every square of every room is reached with no secret door, and nobody walks into the rock", () => {
    const isFaulty = (site) => {
      const reached = walked(site);
      const floor = new Set(walledFloors(site.layout).flatMap(squaresOf).map(String));
      const isLeaky = site.kind !== "manor" && [...reached.keys()].some((square) => !floor.has(square));
      return isLeaky || site.layout.rooms.flatMap(squaresOf).some((square) => !reached.has(String(square)));
    };
    expect(seedsWhere(isFaulty)).toEqual([]);
  }, 60_000);

  test("walls close: every end meets another, and no two floors share a square", () => {
    const isFaulty = (site) => {
      const ends = new Map();
      for (const { line } of LINES.get(site)) {
        const [x, y, toX, toY] = line;
        const length =
          (x === toX || y === toY) && Number.isInteger(x + y + toX + toY) ? Math.abs(toX - x + toY - y) : 1;
        // A wall may end on the middle of another.
        for (const at of times(length + 1)) {
          const key = String(
            at === length ? [toX, toY] : [x + ((toX - x) * at) / length, y + ((toY - y) * at) / length],
          );
          ends.set(key, (ends.get(key) ?? 0) + (at % length ? 2 : 1));
        }
      }
      const squares = walledFloors(site.layout).flatMap(squaresOf).map(String);
      return [...ends.values()].includes(1) || new Set(squares).size < squares.length;
    };
    expect(seedsWhere(isFaulty)).toEqual([]);
  }, 60_000);

  test("there are two ways in, a loop with no secret door, and a secret door", () => {
    const isFaulty = ({ layout: { rooms, waysIn, lair } }) => {
      const exits = rooms.flatMap((room) => room.exits).filter(({ to }) => to !== null);
      const open = exits.filter(({ kind }) => kind !== "secret");
      const entered = new Set(waysIn.map(({ room }) => room));
      return (
        entered.size < 2 ||
        entered.has(lair) ||
        open.length / 2 < rooms.length ||
        open.length === exits.length
      );
    };
    expect(seedsWhere(isFaulty)).toEqual([]);
  });

  test("the key is not behind its own lock, and every clue is to another room that has what it promises", () => {
    const isFaulty = ({ finds, rooms, layout, lair }) =>
      !layout.beforeLock.includes(finds.find(({ kind }) => kind === "key").room) ||
      !finds.some(
        ({ kind, about }) => kind === "clue" && about === finds.find((find) => find.kind === "prize").room,
      ) ||
      finds.some(
        ({ room, about, text }) =>
          room === lair || room === about || (text.clueTo && !rooms[about][text.clueTo].clue),
      );
    expect(seedsWhere(isFaulty)).toEqual([]);
  });

  test("about a third of the rooms have no foe or trap, none is blank, and no two have one name", () => {
    const isFaulty = ({ rooms }) =>
      Math.abs(rooms.filter(({ foes, trap }) => !foes && !trap).length - rooms.length / 3) > 0.5 ||
      rooms.some(({ name, look, note }) => !name || !look || !note) ||
      repeated(rooms.map(({ name }) => name)).length > 0;
    expect(seedsWhere(isFaulty)).toEqual([]);
  });

  test("a trap and a chest have squares of their own, in their room", () => {
    const isFaulty = ({ layout }) =>
      layout.rooms.some((room) => {
        const [own, squares] = [
          squaresOf(room).map(String),
          [chestSquare(room), ...trapSquares(room)].map(String),
        ];
        return (
          squares.length < 2 ||
          repeated(squares).length > 0 ||
          squares.some((square) => !own.includes(square))
        );
      });
    expect(seedsWhere(isFaulty)).toEqual([]);
  });

  test("the treasure is more than four times the XP of the rooms' foes, and no trap is too strong", () => {
    const isFaulty = (site) => {
      const xp = site.rooms.reduce((sum, { foes }) => sum + (foes ? xpOf(foes) : 0), 0);
      const gold = goldIn(site).reduce((sum, each) => sum + each);
      return gold < 4 * xp || site.rooms.some(({ trap }) => trap?.harm > 6 + 6 * site.level);
    };
    expect(seedsWhere(isFaulty)).toEqual([]);
  });

  test("no beast is set to work that needs hands", () => {
    const handiwork = words["words-site-guards"].flatMap(([line, needs]) => (needs ? line : []));
    const isMisused = ({ foes }) =>
      handiwork.includes(foes?.line) && !["person", "undead"].includes(foes.beast.sort);
    expect(handiwork.length).toBeGreaterThan(5);
    expect(seedsWhere(({ rooms }) => rooms.some(isMisused))).toEqual([]);
  });

  test("the villain has room to fight, and the richest hoard", () => {
    const isFaulty = (site) =>
      squaresOf(site.layout.rooms[site.lair]).length < 20 ||
      goldIn(site)[site.lair] < Math.max(...goldIn(site));
    expect(seedsWhere(isFaulty)).toEqual([]);
  });

  test("no site repeats a sentence", () => {
    expect([...new Set(SITES.flatMap((site) => repeated(sentencesOf(site))))]).toEqual([]);
  });
});

describe.each(SITE_KINDS)("three of the largest %ss running share no sentence", (kind) => {
  const shared = (sites) => repeated(sites.flatMap(sentencesOf));

  test.each([1, 4, 10])("from seeds that follow one another, at level %i", (level) => {
    expect(shared([7, 8, 9].map((seed) => rollSite({ kind, level, rooms: 30, seed }, SUPPLY)))).toEqual([]);
  });

  test("from any seeds, when each avoids those before it", () => {
    const sites = [];
    for (const turn of times(8)) {
      const avoided = [...new Set(sites.flatMap(({ drawn }) => drawn).reverse())].reverse();
      const seed = freshestSeed(
        times(60).map((at) => turn * 1000 + at * 7),
        kind,
        words,
        avoided,
      );
      sites.push(rollSite({ kind, level: 1, rooms: 30, seed }, SUPPLY, { avoided }));
      expect(shared(sites.slice(-3))).toEqual([]);
    }
  });
});

describe("the words", () => {
  const tables = Object.entries(words).filter(([key]) => /^words-(site|crypt|mine|cave|manor)-/.test(key));
  const column = (pattern, at) =>
    tables.filter(([key]) => pattern.test(key)).flatMap(([, rows]) => rows.map((row) => row.at(at)));

  test("have as many parts in every row of a table", () => {
    for (const [key, rows] of tables.filter(([name]) => name !== "words-site-guards"))
      expect(
        rows.filter(({ length }) => length !== rows[0].length),
        key,
      ).toEqual([]);
  });

  test("name only monsters, hazards, things and furniture that there are", () => {
    const unknown = (names, known) => names.filter((name) => !named([name], known).length);
    const followers = column(/villains/, 3).flatMap((list) => list.split(","));
    expect(unknown([...column(/lurkers/, 0), ...followers], SUPPLY.beasts)).toEqual([]);
    const text = tables.flatMap(([, rows]) => rows.flat()).join(" ");
    const linked = (kind) =>
      [...text.matchAll(new RegExp(`\\[\\[/${kind} ([^\\]]*)`, "g"))].map(([, rest]) => rest);
    expect(unknown([...column(/traps/, 0), ...linked("hazard")], SUPPLY.hazards)).toEqual([]);
    const things = linked("hoard")
      .flatMap(listedParts)
      .filter((part) => !part.startsWith("coin "))
      .map((part) => part.replace(/^\d+ /, ""));
    expect(unknown(things, ["equipment", "valuables"].flatMap(readYaml))).toEqual([]);
    const furniture = column(/rooms|villains/, -1).flatMap((list) => list.split(" "));
    expect(furniture.filter((word) => !FURNITURE.includes(word))).toEqual([]);
  });

  test("count foes in English", () => {
    const names = ["Wolf", "Pikeman", "Apothecary's Mummy", "Fen Leech", "Stray Homunculus", "Ghoul"];
    expect(names.map((name) => countedInEnglish({ name }, 2).slice(2))).toEqual([
      "wolves",
      "pikemen",
      "apothecary's mummies",
      "fen leeches",
      "stray homunculi",
      "ghouls",
    ]);
    expect(countedInEnglish({ name: "Ogre" }, 1)).toBe("an ogre");
  });

  test("may be a GM's own plain rows, one to a table", () => {
    const plain = Object.fromEntries(Object.keys(words).map((key) => [key, [["Mine <b>own</b>"]]]));
    const site = rollSite(optionsOf(5), { ...SUPPLY, words: plain });
    expect(site.rooms.map(({ look }) => look)).toEqual(times(11).map(() => "Mine <b>own</b>"));
    expect(drawMap(planOf(site, site.layout), { note: "" })).toContain("Mine &#60;b&#62;own");
  });
});

test("a seed always gives the same site, and another deal keeps only its history", () => {
  const [site, other] = [0, 1].map((deal) => rollSite(optionsOf(14), SUPPLY, { deal }));
  expect(site).toEqual(SITES[14]);
  expect(other.history).toEqual(site.history);
  expect(other.rooms).not.toEqual(site.rooms);
});

test("rolling a room again changes that room alone, and keeps what its clues promise", () => {
  const site = SITES[20];
  const room = site.rooms.findIndex(({ trap }) => trap);
  const again = rerollRoom(site, room, 1, SUPPLY);
  expect(again.rooms.toSpliced(room, 1)).toEqual(site.rooms.toSpliced(room, 1));
  expect(site.rooms.map(({ look }) => look)).not.toContain(again.rooms[room].look);
  expect(again.rooms[room].trap.clue).toContain("{room}");
  expect(again.finds).toEqual(site.finds);
});

test("a GM's own rooms keep their names, and take the words of one of ours that has the same", () => {
  const ownNames = ["Kitchen", "Odd Corner", "Den"];
  const { rooms, layout } = rollSite({ ...optionsOf(3), kind: "manor" }, SUPPLY, { ownNames });
  expect([rooms.map(({ name }) => name), layout]).toEqual([ownNames, undefined]);
  expect(rooms[0].look).toMatch(/^The hearth would roast an ox/);
  expect(words["words-site-rooms"].map(([, look]) => look)).toContain(rooms[1].look);
});

test("a link's words come in any order", () => {
  expect(readSiteWords(" Level 2, 12 rooms  CRYPT seed 7")).toEqual({
    kind: "crypt",
    numbers: [
      ["level", "2"],
      ["rooms", "12"],
      ["seed", "7"],
    ],
  });
  expect(readSiteWords("level 2 rooms 9").numbers).toEqual([
    ["level", "2"],
    ["rooms", "9"],
  ]);
  expect(readSiteWords("castle")).toBeNull();
});
