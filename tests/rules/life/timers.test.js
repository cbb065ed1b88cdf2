import { describe, expect, it } from "vitest";
import { abilitiesOf } from "../../../src/rules/character/capabilities.ts";
import { rolled } from "../../../src/rules/effects/effects.ts";
import { surprise, takeStance, whyStanceIsFixed } from "../../../src/rules/life/stances.ts";
import { BACKFIRE, moveEffects } from "../../../src/rules/combat/moves.ts";
import { whyCannotAttack, whyCannotCast } from "../../../src/rules/combat/obstacles.ts";
import { assignProwess, isCommitted, legalProwess } from "../../../src/rules/combat/prowess.ts";
import { spanOf, timeLeft } from "../../../src/rules/common/time.ts";
import { Subject, weapon } from "../support/subject.js";

const [BEFORE, OWN, AFTER] = [0, 1, 2];

const adopt = (pc, stance) => pc.step((ledger) => takeStance(ledger, stance));
const obstacle = (pc) => whyCannotAttack(pc.body, pc.body.conditions);

/** What `look` sees at each [round, turn]. */
async function across(pc, places, look) {
  const seen = [];
  for (const [round, turn] of places) seen.push(await pc.goTo(round, turn).then(() => look(pc)));
  return seen;
}

describe("Prowess", () => {
  const locked = (pc) => isCommitted(pc.body.acted, pc.moment);

  it("never passes the level", () => {
    expect(legalProwess({ attack: 2, damage: 2, ac: 2 }, 3)).toEqual({ attack: 2, damage: 1, ac: 0 });
    expect(assignProwess({ attack: 2, damage: 1, ac: 0 }, 3, "ac", 1)).toEqual({
      attack: 1,
      damage: 1,
      ac: 1,
    });
    expect(assignProwess({ attack: 1, damage: 1, ac: 1 }, 3, "damage", 9)).toEqual({
      attack: 0,
      damage: 3,
      ac: 0,
    });
    expect(assignProwess({ attack: 1, damage: 1, ac: 1 }, 3, "ac", -1)).toEqual({
      attack: 1,
      damage: 1,
      ac: 0,
    });
  });

  it("locks from an attack until the next turn starts", async () => {
    const pc = new Subject().fight(2, OWN);
    expect(locked(pc)).toBe(false);
    await pc.apply([rolled("act")]);
    const places = [
      [2, OWN],
      [3, BEFORE],
      [3, OWN],
      [3, BEFORE],
      [1, OWN],
      [2, AFTER],
    ];
    expect(await across(pc, places, locked)).toEqual([true, true, false, true, false, true]);
    await pc.endFight();
    expect([locked(pc), locked(pc.fight(2))]).toEqual([false, false]);
  });

  it("unlocks in the same round after an attack made before one's turn", async () => {
    const pc = new Subject().fight(1, BEFORE);
    await pc.apply([rolled("act")]);
    expect(
      await across(
        pc,
        [
          [1, BEFORE],
          [1, OWN],
        ],
        locked,
      ),
    ).toEqual([true, false]);
  });
});

describe("a stance", () => {
  it("is lost by whoever falls", async () => {
    const pc = new Subject().fight();
    await adopt(pc, "press");
    await pc.blow(pc.body.hp);
    expect(pc.statuses).toEqual([]);
  });

  it("of Press or Defensive is for Fighters", () => {
    expect(abilitiesOf("fighter").stances).toHaveLength(5);
    expect(abilitiesOf("mage").stances).toEqual(["parry", "charge", "aim"]);
  });

  it.each([BEFORE, OWN, AFTER])("taken on turn %i lasts until their turn in the next round", async (turn) => {
    const pc = new Subject().fight(1, turn);
    await adopt(pc, "parry");
    expect(obstacle(pc)).toBe("parry");
    const places = [
      [1, AFTER],
      [2, BEFORE],
      [1, AFTER],
      [2, BEFORE],
      [2, OWN],
    ];
    expect(await across(pc, places, ({ stats }) => stats.ac.melee.total)).toEqual([16, 16, 16, 16, 12]);
  });

  it.each(abilitiesOf("fighter").stances)(
    "of %s replaces the last, and ends with the combat",
    async (stance) => {
      const pc = new Subject().fight();
      await adopt(pc, "charge");
      await adopt(pc, stance);
      expect(pc.statuses).toEqual([stance]);
      await pc.endFight();
      expect(pc.statuses).toEqual([]);
    },
  );

  it("cannot be dropped after the attack that it helped", async () => {
    const pc = new Subject().fight(1, OWN);
    await adopt(pc, "press");
    await pc.apply([rolled("act")]);
    const fixed = () => pc.step((ledger) => whyStanceIsFixed(ledger, "parry"));
    expect(
      await across(
        pc,
        [
          [1, AFTER],
          [2, BEFORE],
          [2, OWN],
        ],
        fixed,
      ),
    ).toEqual(["acted", "acted", undefined]);
  });

  it("of Charge needs two legs", async () => {
    const pc = new Subject({ seed: 1 });
    await pc.afflict("broken-leg");
    expect(await pc.step((ledger) => whyStanceIsFixed(ledger, "charge"))).toBe("lame");
  });
});

describe("an aim", () => {
  const aim = (pc) => pc.body.conditions[0]?.amount;
  async function aiming() {
    const pc = new Subject().fight(1, OWN);
    await adopt(pc, "aim");
    expect(obstacle(pc)).toBe("aim");
    return pc;
  }

  it("is ready for the whole of the next turn", async () => {
    expect(
      await across(
        await aiming(),
        [
          [2, BEFORE],
          [2, OWN],
          [2, OWN],
          [2, AFTER],
        ],
        aim,
      ),
    ).toEqual([0, 1, 1, undefined]);
  });

  it("is used up by the attack", async () => {
    const pc = await aiming();
    await pc.goTo(2, OWN);
    expect(obstacle(pc)).toBeUndefined();
    await pc.apply([rolled("act")]);
    expect(pc.statuses).toEqual([]);
  });

  it("is lost when the tracker or the clock jumps past it", async () => {
    const [skipped, left] = [await aiming(), await aiming()];
    await skipped.goTo(3);
    await left.wait(3600);
    expect([skipped.statuses, left.statuses]).toEqual([[], []]);
  });
});

describe("a condition", () => {
  it.each([
    [BEFORE, ["stunned", undefined, undefined, undefined]],
    [OWN, ["stunned", "stunned", "stunned", undefined]],
  ])("of one round, taken on turn %i, costs one turn", async (turn, seen) => {
    const pc = new Subject().fight(1, turn);
    await pc.suffer("stunned", 1);
    expect(
      await across(
        pc,
        [
          [1, OWN],
          [1, AFTER],
          [2, OWN],
          [2, AFTER],
        ],
        obstacle,
      ),
    ).toEqual(seen);
  });

  it("ends with the combat, unless it is a boon or has no length", async () => {
    const pc = new Subject().fight();
    await pc.suffer("silenced", 3);
    await pc.suffer("invisible", 3);
    await pc.suffer("cursed");
    await pc.goTo(2);
    expect(whyCannotCast(pc.body, pc.body.conditions)).toBe("silenced");
    await pc.endFight();
    await pc.wait(11);
    expect(pc.statuses).toEqual(["invisible", "cursed"]);
    await pc.wait(1);
    expect(pc.statuses).toEqual(["cursed"]);
  });

  it("does not stack with itself, and keeps the longer time", async () => {
    const pc = new Subject();
    await pc.suffer("prone", 2, "turns");
    await pc.suffer("prone", 1);
    expect(pc.body.conditions.map((each) => timeLeft(each, pc.moment))).toEqual([
      { length: 2, unit: "turns" },
    ]);
  });

  it("of surprise lasts for the first round", async () => {
    const pc = new Subject().fight(0, -1);
    await pc.step((ledger) => surprise(ledger, pc.combats[0]));
    expect(timeLeft(pc.body.conditions[0], pc.moment)).toEqual({ length: 1, unit: "rounds" });
    expect(
      await across(
        pc,
        [
          [1, OWN],
          [1, AFTER],
          [2, BEFORE],
        ],
        obstacle,
      ),
    ).toEqual(["surprised", "surprised", undefined]);
  });

  it("from a backfire ends as the next turn starts, and from a move as it ends", async () => {
    const pc = new Subject({ belongings: [weapon("sword")] }).fight(1, OWN);
    await pc.apply([BACKFIRE, ...moveEffects("disarm", "")]);
    const seen = await across(
      pc,
      [
        [2, BEFORE],
        [2, OWN],
        [2, AFTER],
      ],
      ({ statuses }) => statuses,
    );
    expect(seen).toEqual([["offBalance", "disarmed"], ["disarmed"], []]);
    expect(pc.body.belongings[0].dropped).toBe(true);
  });

  it("of blessing is one pool, which spending empties", async () => {
    const pc = new Subject();
    await pc.apply([rolled("bless", { amount: 5 }), rolled("bless", { amount: 2, label: "Other" })]);
    await pc.apply([rolled("spendBlessing", { amount: 4 })]);
    expect(pc.body.conditions).toMatchObject([{ amount: 1 }]);
    await pc.apply([rolled("spendBlessing", { amount: 1 })]);
    expect(pc.statuses).toEqual([]);
  });

  it.each([
    [7, 2, "rounds"],
    [600, 1, "turns"],
    [5400, 9, "turns"],
    [86_400, 1, "days"],
    [1_209_601, 3, "weeks"],
  ])("with %i seconds left shows %i %s", (seconds, length, unit) => {
    expect(spanOf(seconds)).toEqual({ length, unit });
  });
});

describe("reloading", () => {
  const gun = ({
    body: {
      belongings: [pistol, pouch],
    },
  }) => `${pistol.loaded ? "loaded" : "empty"} ${pouch.quantity}`;
  async function fired(kind = "fire", quantity = 2) {
    const belongings = [
      weapon("pistol", { ammunition: "shot" }),
      { id: "pouch", name: "Shot", ammunition: "shot", quantity },
    ];
    const pc = new Subject({ belongings, seed: 1 }).fight(1, OWN);
    await pc.apply([rolled("act"), rolled(kind, { item: "pistol", amount: 5 })]);
    return pc;
  }

  it("takes whole turns, and one shot however the tracker is stepped", async () => {
    const places = [
      [6, OWN],
      [2, OWN],
      [6, AFTER],
      [5, OWN],
      [7, OWN],
    ];
    expect(await across(await fired(), places, gun)).toEqual([
      "empty 2",
      "empty 2",
      "loaded 1",
      "loaded 1",
      "loaded 1",
    ]);
  });

  it("clears a misfire in three rounds, with the same shot", async () => {
    expect(
      await across(
        await fired("misfire"),
        [
          [4, OWN],
          [4, AFTER],
        ],
        gun,
      ),
    ).toEqual(["empty 2", "loaded 2"]);
  });

  it.each([
    ["a jam", rolled("jam", { item: "pistol", amount: 2 })],
    ["a stun", rolled("condition", { status: "stunned", length: 2 })],
  ])("is put back by %s", async (_, effect) => {
    const pc = await fired();
    await pc.apply([effect]);
    expect(
      await across(
        pc,
        [
          [8, OWN],
          [8, AFTER],
        ],
        gun,
      ),
    ).toEqual(["empty 2", "loaded 1"]);
  });

  it.each([
    ["an attack", rolled("act")],
    ["a fall", rolled("damage", { amount: 10 })],
    ["dropping the gun", rolled("drop")],
    ["sleep", rolled("condition", { status: "asleep", length: 1, unit: "hours" })],
  ])("is ended by %s", async (_, effect) => {
    const pc = await fired();
    await pc.apply([effect]);
    expect(await across(pc, [[9, OWN]], gun)).toEqual(["empty 2"]);
  });

  it("is finished when the combat ends, if there is shot", async () => {
    const [supplied, spent] = [await fired(), await fired("fire", 0)];
    await Promise.all([supplied.endFight(), spent.endFight()]);
    expect([gun(supplied), gun(spent)]).toEqual(["loaded 1", "empty 0"]);
  });
});
