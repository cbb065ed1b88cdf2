import { describe, expect, it } from "vitest";
import { rolled } from "../../../src/rules/effects/effects.ts";
import { rollDueSave } from "../../../src/rules/life/death.ts";
import { endRound } from "../../../src/rules/life/rounds.ts";
import { locate } from "../../../src/rules/life/wounds.ts";
import { Subject, weapon } from "../support/subject.js";

/** A first-level Fighter, who saves against death on 12. */
const frail = (given) => new Subject({ scores: { con: 9 }, ...given }).fight();

describe("Hankella", () => {
  async function healedAtMinusNine() {
    const hankella = new Subject({ hp: 3, belongings: [weapon("sword")] }).fight();
    await hankella.blow(12);
    expect(hankella.plight).toBe("-9 bleeding");
    await hankella.receive("cure-wounds", "success", 4);
    await hankella.goTo(2);
    expect(hankella.plight).toBe("-5 stable");
    return hankella;
  }

  it("dies on a 57, in spite of the healing", async () => {
    const hankella = await healedAtMinusNine();
    await hankella.rollInjury(20, 57);
    expect(hankella.happenings[0].data.location).toBe("GRIZZLED.Location.rightArm");
    expect(hankella.happenings[1].data).toEqual({ total: 57, column: "4", severity: 15 });
    expect(hankella.plight).toBe("-5 dead");
  });

  it("loses the use of her arm on a 10, until the shoulder is put back", async () => {
    const hankella = await healedAtMinusNine();
    await hankella.rollInjury("rightArm", 10);
    expect(hankella.body.afflictions).toMatchObject([
      { key: "dislocated-shoulder", side: "right", severity: 7 },
    ]);
    expect(hankella.body.scars).toMatchObject([{ location: "rightArm", from: "Bandit", time: 0 }]);
    expect([hankella.plight, hankella.stats.uselessArms]).toEqual(["-5 stable", 1]);
    expect(hankella.body.belongings[0].dropped).toBe(true);
    await hankella.firstAid();
    expect([hankella.told, hankella.stats.uselessArms]).toEqual([["reset"], 0]);
  });
});

describe("a blow", () => {
  it("calls for no injury roll at 1 HP, and for one without bleeding at 0", async () => {
    const pc = frail();
    await pc.blow(9);
    expect([pc.plight, pc.body.pending]).toEqual(["1 up", []]);
    await pc.blow(1);
    await pc.goTo(3);
    expect([pc.plight, pc.body.pending.length]).toEqual(["0 down", 1]);
  });

  it("calls for a roll each time, while bleeding calls for none", async () => {
    const pc = frail();
    await pc.blow(11);
    await pc.goTo(2);
    await pc.blow(3);
    expect(pc.body.pending.map(({ hp }) => hp)).toEqual([-1, -5]);
  });

  it("is one blow when a hit deals two kinds of damage", async () => {
    const pc = frail({ hp: 2 });
    await pc.apply([rolled("damage", { amount: 3 }), rolled("damage", { amount: 4 })]);
    expect(pc.body.pending.map(({ hp }) => hp)).toEqual([-5]);
  });

  it("lands in one place, however often the location is rolled", async () => {
    const pc = frail();
    await pc.blow(10);
    const { id } = pc.body.pending[0];
    await pc.step((ledger) => locate(ledger, id), [91]);
    await pc.step((ledger) => locate(ledger, id, "head"));
    expect(pc.body.pending[0].location).toBe("leftLeg");
  });

  it("kills a monster at 0, with no injury roll", async () => {
    const bandit = new Subject({ type: "monster", hp: 4 });
    await bandit.blow(9);
    await bandit.cure(5);
    expect([bandit.plight, bandit.body.pending]).toEqual(["0 dead", []]);
    await bandit.rule("revive");
    expect(bandit.plight).toBe("1 up");
  });
});

describe("rounds", () => {
  it("take a CON 9 character from −7 to death at −10", async () => {
    const pc = frail();
    await pc.blow(17);
    await pc.goTo(2);
    expect([pc.plight, pc.told]).toEqual(["-8 bleeding", ["bleeds"]]);
    await pc.goTo(3, 0, 12);
    expect([pc.plight, pc.told]).toEqual(["-9 bleeding", ["bleeds", "deathSavePassed"]]);
    await pc.goTo(4, 0, 11);
    expect([pc.plight, pc.told]).toEqual(["-10 dead", ["bleeds", "deathSaveFailed", "died"]]);
    await pc.goTo(5);
    await pc.cure(20);
    expect(pc.plight).toBe("-10 dead");
  });

  it("are not bled again after a rewind, and a new combat bleeds as usual", async () => {
    const pc = frail().fight(2);
    await pc.blow(12);
    for (const round of [3, 2, 1, 2, 3]) await pc.goTo(round);
    expect(pc.plight).toBe("-3 bleeding");
    await pc.endFight();
    await pc.fight().goTo(2);
    expect(pc.plight).toBe("-4 bleeding");
  });

  it("are all bled after a jump that the GM plays out, but only from the one in which they joined", async () => {
    const pc = new Subject();
    await pc.blow(11);
    await pc.fight(5).goTo(8);
    await pc.answer("playOut");
    expect(pc.plight).toBe("-4 bleeding");
  });

  it("can be passed outside a combat", async () => {
    const pc = new Subject({ scores: { con: 9 } });
    await pc.blow(19, 12);
    await pc.step(endRound);
    await pc.step(endRound, [1]);
    expect(pc.plight).toBe("-11 dead");
  });

  it("leave the stable alone until new damage", async () => {
    const pc = frail();
    await pc.blow(19, 12);
    await pc.firstAid();
    await pc.goTo(4);
    expect(pc.plight).toBe("-9 stable");
    await pc.blow(1, 12);
    await pc.goTo(5);
    expect(pc.plight).toBe("-11 bleeding");
  });
});

describe("the save against death", () => {
  it("comes at once with a blow, and once in a round", async () => {
    const pc = frail();
    await pc.blow(19, 12);
    await pc.blow(1);
    await pc.cure(1);
    await pc.blow(1);
    await pc.goTo(2);
    expect(pc.told).toEqual(["bleeds"]);
    await pc.goTo(3, 0, 12);
    expect(pc.plight).toBe("-12 bleeding");
  });

  it("uses the current CON, and WIS on the Poison column", async () => {
    const pc = frail({ scores: { con: 9, wis: 13 } });
    await pc.afflict("scarred-lung", 1);
    await pc.blow(17, 11);
    expect(pc.happenings.at(-1)).toMatchObject({ key: "deathSavePassed", data: { total: 12, target: 12 } });
  });

  it("is owed for each fall outside a combat", async () => {
    const pc = new Subject({ scores: { con: 9 } });
    await pc.blow(19, 12);
    await pc.firstAid();
    await pc.blow(1, 1);
    expect(pc.plight).toBe("-10 dead");
  });

  it("is owed in a new fight, though the last one ended in the round of a save", async () => {
    const pc = frail();
    await pc.blow(19, 12);
    await pc.cure(15);
    await pc.endFight();
    await pc.fight().blow(15, 1);
    expect(pc.plight).toBe("-9 dead");
  });
});

describe("when players roll their own saves", () => {
  async function owing() {
    const pc = frail({ playersRollSaves: true });
    await pc.blow(18);
    await pc.goTo(2);
    expect([pc.plight, pc.told]).toEqual(["-9 bleeding", ["bleeds", "saveDue"]]);
    return pc;
  }

  it("the save waits, and is rolled once", async () => {
    const pc = await owing();
    await pc.step(rollDueSave, [12]);
    await pc.step(rollDueSave);
    expect([pc.plight, pc.told]).toEqual(["-9 bleeding", []]);
  });

  it("one left unrolled is rolled when the next round ends", async () => {
    const pc = await owing();
    await pc.goTo(3, 0, 12);
    expect(pc.told).toEqual(["deathSavePassed", "bleeds", "saveDue"]);
    await pc.goTo(4, 0, 2);
    expect(pc.plight).toBe("-10 dead");
  });

  it("waiting for a cure does not escape it", async () => {
    const pc = await owing();
    await pc.cure(15, 2);
    expect(pc.plight).toBe("-9 dead");
  });

  it("harm from a corruption does not swallow it", async () => {
    const pc = await owing();
    await pc.afflict("hive", 2, 12);
    expect(pc.told).toEqual(["afflicted", "deathSavePassed", "damaged", "bleeding", "saveDue"]);
  });

  it("the GM's correction above −CON takes it away", async () => {
    const pc = await owing();
    await pc.correct(-2);
    await pc.goTo(3);
    expect([pc.plight, pc.told]).toEqual(["-3 bleeding", ["bleeds"]]);
  });
});

it("lets the GM stabilise, kill and revive", async () => {
  const pc = frail();
  await pc.blow(13);
  await pc.rule("stabilise");
  expect(pc.plight).toBe("-3 stable");
  await pc.rollInjury("head", 100);
  await pc.rule("revive");
  expect([pc.plight, pc.afflictions]).toEqual(["-3 stable", []]);
  await pc.rule("kill");
  expect(pc.plight).toBe("-3 dead");
});

it("bleeds with the fight around them only while no tracker lists them, and never for rounds gone by", async () => {
  const pc = new Subject({ scores: { con: 18 } });
  const fought = async (round) => {
    pc.around = [{ id: "other", round }];
    await pc.step();
    return pc.body.hp;
  };
  await pc.blow(11);
  expect([await fought(9), await fought(10), await fought(0), await fought(10)]).toEqual([-1, -2, -2, -2]);
  pc.fight();
  expect(await fought(14)).toBe(-2);
  pc.combats = [];
  expect([await fought(14), await fought(15)]).toEqual([-2, -3]);
});
