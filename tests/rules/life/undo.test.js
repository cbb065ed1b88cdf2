import { describe, expect, it } from "vitest";
import { rolled } from "../../../src/rules/effects/effects.ts";
import { carryOut } from "../../../src/rules/life/carry-out.ts";
import { Subject, weapon } from "../support/subject.js";

const frail = (given) => new Subject({ scores: { con: 9 }, belongings: [weapon("sword")], ...given }).fight();

describe("each kind of entry, undone at once, leaves no trace", () => {
  const nothing = () => {};
  const fall = (pc) => pc.blow(12);
  const batter = (pc) => Object.assign(pc, { procedure: "battered" }).blow(12, 1);
  it.each([
    ["blow", nothing, (pc) => pc.blow(25, 1)],
    ["blow", nothing, (pc) => Object.assign(pc, { procedure: "battered" }).blow(12, 92)],
    ["cure", (pc) => fall(pc).then(() => pc.rollInjury("body", 41)), (pc) => pc.cure(20)],
    ["cure", batter, (pc) => pc.firstAid(20, 20, 1, 3, 50)],
    ["cure", (pc) => pc.afflict("severed-foot"), (pc) => pc.receive("heal", "spectacular")],
    ["effect", (pc) => pc.suffer("stunned", 1), (pc) => pc.suffer("stunned", 3)],
    ["effect", nothing, (pc) => pc.apply([rolled("break")])],
    ["injury", nothing, (pc) => pc.afflict("hive")],
    ["bleed", (pc) => pc.blow(18), (pc) => pc.goTo(2, 0, 1)],
    ["death", fall, (pc) => pc.rule("kill")],
    ["death", batter, (pc) => pc.rule("neglect")],
    ["rest", (pc) => pc.blow(3).then(() => pc.afflict("broken-arm")), (pc) => pc.rest("day", 4)],
    ["ruling", (pc) => fall(pc).then(() => pc.rollInjury("head", 100)), (pc) => pc.rule("revive")],
    ["ruling", fall, (pc) => pc.correct(6)],
  ])("%s (case %$)", async (kind, prepare, act) => {
    const pc = frail({ seed: 1 });
    await prepare(pc);
    const before = pc.body;
    await act(pc);
    expect(pc.body).not.toEqual(before);
    expect(await pc.undo(pc.latest(kind))).toBeUndefined();
    expect(pc.body).toEqual(before);
  });
});

describe("what followed goes too", () => {
  it("a blow takes its bleeding, injury and death", async () => {
    const pc = frail({ seed: 1 });
    const before = pc.body;
    const blow = await pc.blow(17);
    await pc.rollInjury("rightArm", 1);
    await pc.goTo(2);
    await pc.goTo(3, 0, 12);
    await pc.goTo(4, 0, 1);
    expect(pc.plight).toBe("-10 dead");
    await pc.undo(blow);
    expect([pc.body, pc.history.journal]).toEqual([before, []]);
  });

  it("an injury gives back its roll, at the same place", async () => {
    const pc = frail();
    await pc.blow(12);
    await pc.rollInjury("head", 100);
    await pc.undo(pc.latest("injury"));
    expect(pc.plight).toBe("-2 bleeding");
    expect(pc.body.pending).toMatchObject([{ hp: -2, location: "head" }]);
  });

  it("a second blow takes a death that it hastened, and leaves no save owing", async () => {
    const pc = frail();
    await pc.blow(13);
    const second = await pc.blow(5);
    await pc.goTo(2, 0, 1);
    await pc.undo(second);
    await pc.goTo(3);
    expect([pc.plight, pc.told]).toEqual(["-5 bleeding", ["bleeds"]]);
  });

  it("a second blow leaves a death that would have come without it", async () => {
    const pc = frail();
    await pc.blow(19, 12);
    const second = await pc.blow(1);
    await pc.goTo(2);
    await pc.goTo(3, 0, 1);
    await pc.undo(second);
    expect(pc.plight).toBe("-11 dead");
  });

  it("an injury to CON takes the save that it brought on", async () => {
    const pc = frail({ seed: 1 });
    await pc.blow(16);
    const injury = await pc.afflict("scarred-lung");
    await pc.goTo(2, 0, 1);
    expect(pc.plight).toBe("-7 dead");
    await pc.undo(injury);
    expect([pc.plight, pc.body.life.saveDue]).toEqual(["-7 bleeding", false]);
  });
});

describe("saves and rounds", () => {
  it("an undone save is owed again", async () => {
    const pc = frail();
    await pc.blow(19, 1);
    await pc.undo(pc.latest("save"));
    expect([pc.plight, pc.body.life.saveDue]).toEqual(["-9 bleeding", true]);
  });

  it("an undone save is not owed by someone who has since become stable", async () => {
    const pc = frail();
    await pc.blow(19, 12);
    await pc.firstAid();
    await pc.undo(pc.latest("save"));
    await pc.goTo(2);
    expect([pc.plight, pc.told]).toEqual(["-9 stable", []]);
  });

  it("a blow undone under the other procedure brings no second save in the round", async () => {
    const pc = new Subject({ scores: { con: 9 } });
    await pc.blow(19, 12);
    const before = pc.body;
    pc.procedure = "battered";
    await pc.undo(await pc.blow(1, 74, 1));
    expect(pc.body).toEqual(before);
  });

  it("an undone bleed is not bled again, and spares no later save", async () => {
    const pc = frail();
    await pc.blow(19, 12);
    await pc.goTo(2);
    await pc.undo(pc.latest("bleed"));
    await pc.goTo(1);
    await pc.goTo(2);
    await pc.goTo(3, 0, 1);
    expect(pc.plight).toBe("-10 dead");
  });

  it("undoing an old bleed leaves the save that waits now", async () => {
    const pc = frail({ playersRollSaves: true });
    await pc.blow(18);
    await pc.goTo(2);
    const first = pc.latest("bleed");
    await pc.goTo(3, 0, 12);
    await pc.undo(first);
    expect([pc.plight, pc.body.life.saveDue]).toEqual(["-9 bleeding", true]);
  });

  it("an undone cure does not bleed them for the rounds between", async () => {
    const pc = frail();
    await pc.blow(12);
    const cure = await pc.cure(1);
    await pc.goTo(6);
    await pc.undo(cure);
    await pc.goTo(7);
    expect(pc.plight).toBe("-3 bleeding");
  });
});

describe("a later entry that depends on it must go first", () => {
  const hurt = (pc) => pc.blow(8);
  const aided = (pc) => pc.blow(13).then(() => pc.firstAid());
  it.each([
    ["a blow that felled them", hurt, (pc) => pc.blow(4), "blow"],
    ["a corruption that felled them", hurt, (pc) => pc.afflict("hive", 4), "injury"],
    ["a cure that would have been wasted", hurt, (pc) => pc.cure(3), "cure"],
    ["a rest", hurt, (pc) => pc.rest("day", 1), "rest"],
    ["the GM's correction", hurt, (pc) => pc.correct(4), "ruling"],
    ["a cure that would have stopped the bleeding", aided, (pc) => pc.cure(1), "cure"],
    ["a rest that needed First Aid", aided, (pc) => pc.rest("day", 1), "rest"],
    ["a mending", (pc) => pc.afflict("dislocated-shoulder", 1), (pc) => pc.firstAid(), "cure"],
  ])("%s", async (_, first, later, kind) => {
    const pc = frail();
    const id = await first(pc);
    await later(pc);
    const before = pc.body;
    expect(await pc.undo(id)).toBe(kind);
    expect(pc.body).toEqual(before);
    expect(await pc.undo(pc.latest(kind))).toBeUndefined();
    expect(await pc.undo(id)).toBeUndefined();
  });
});

it("leaves unrelated entries and edits alone", async () => {
  const pc = frail();
  const first = await pc.blow(3);
  await pc.blow(2);
  await pc.suffer("prone");
  pc.body = { ...pc.body, xp: 500 };
  await pc.undo(first);
  expect([pc.plight, pc.statuses, pc.body.xp]).toEqual(["8 up", ["prone"], 500]);
});

describe("a card's row", () => {
  const press = (pc, kind, ...dice) =>
    pc.step((ledger) => ledger.claim("card.0") && carryOut(ledger, [rolled(kind, { amount: 3 })]), dice);

  it("applies once, and again after an undo", async () => {
    const pc = frail();
    await press(pc, "damage");
    await press(pc, "damage");
    expect(pc.plight).toBe("7 up");
    await pc.undo(pc.latest("blow"));
    await press(pc, "damage");
    expect(pc.plight).toBe("7 up");
  });

  it("is not used up by a death that came first and was undone", async () => {
    const pc = frail({ playersRollSaves: true });
    await pc.blow(19);
    await press(pc, "heal", 1);
    await pc.undo(pc.latest("save"));
    await press(pc, "heal", 12);
    expect(pc.plight).toBe("-6 stable");
  });
});
