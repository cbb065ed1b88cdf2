import { expect, vi } from "vitest";
import { bodyOf } from "../../../src/rules/creature/snapshot.ts";
import { Fight } from "../../../src/rules/fight/fight.ts";
import { diceFor } from "../../../src/rules/odds/odds.ts";
import { SURPRISES } from "../../../src/rules/odds/openings.ts";
import { planFor } from "../../../src/rules/odds/plan.ts";
import { playFight } from "../../../src/rules/odds/play.ts";
import { diceOf } from "../../../src/rules/rolls/dice.ts";
import { summaryOf } from "../../rules/support/ambush.js";
import { SHIPPED_WORLD, snapshotFrom } from "../../rules/support/creatures.js";

/** Runs in the GM's page: makes one step by the macros' calls, presses every row of its card, and makes the injury rolls. */
async function makeStep({ does, item, choice }, actor, targets, engaged, everyone) {
  const { api } = game.system;
  const used = actor?.items.get(item);
  const use = { spell: api.cast, power: api.usePower, scroll: api.useScroll }[used?.type] ?? api.useItemPower;
  const card = await {
    begin: () => api.startFight(game.combat, choice),
    nextTurn: () => game.combat.nextTurn(),
    attack: () => (used ? api.attack : api.attackUnarmed)(used ?? actor, { ...choice, target: targets[0] }),
    wrestle: () => api.wrestle(actor, targets[0]),
    routine: () => api.groupAttack(actor, { members: [actor], targets, weapon: used, wholeRoutine: true }),
    use: () => use(used, { targets }),
    reload: () => api.reload(used),
    firstAid: () => api.firstAid(actor, targets[0]),
    morale: () => {
      const standing = game.combat.turns.filter(
        (each) => each.actorId === actor.id && each.actor.system.state !== "dead",
      );
      return api.rollMorale(standing[0].actor);
    },
  }[does]();
  for (const [index, row] of (card?.system?.rows ?? []).entries()) {
    const isStray = !row.target && card.system.outcome.key === "stray";
    const target = isStray ? engaged : row.target && fromUuidSync(row.target);
    if (target && !row.automatic && target.system.state !== "dead")
      await api.applyRow(card, index, { targets: [target] });
  }
  const rows = (card?.system?.rows ?? []).toSorted((a, b) => b.automatic - a.automatic);
  for (const each of new Set([
    ...rows.flatMap(({ target }) => (target ? fromUuidSync(target) : [])),
    ...everyone,
  ]))
    while (each.system.pending?.length && each.system.state !== "dead")
      await api.rollSeverity(each, each.system.pending[0].id);
}

/** A GM's own table of criticals, whose one row is plain text. */
const OWN_CRITICALS = {
  formula: "1d2",
  rows: [
    { range: [1, 2], name: "Slashed cheek", text: "", uuid: "", fatal: false, location: "", effects: [] },
  ],
};

/** Puts both sides in a world's tracker, on a scene whose ground is switched off, as the odds have no map. */
export async function muster(world, { party, foes, rules = {}, hasOwnCriticals }) {
  if (hasOwnCriticals) {
    const results = OWN_CRITICALS.rows.map(({ range, name }) => ({ range, name }));
    const { uuid } = await world.gm.act((data) => RollTable.create(data), {
      name: "Ours",
      formula: "1d2",
      results,
    });
    await world.setting("tables", { critical: uuid });
  }
  for (const [key, value] of Object.entries(rules)) await world.setting(key, value);
  const tokens = [];
  for (const data of party) tokens.push(await world.createToken(await world.createActor(data)));
  for (const [data, count] of foes) {
    const actor = await world.createActor(data);
    for (let made = 1; made <= count; made++)
      tokens.push(
        await world.createToken(actor, { name: `${data.name ?? data.from} ${made}`, column: 0, row: 0 }),
      );
  }
  await world.gm.act(async () => {
    await canvas.scene.update({ "flags.grizzled.ignoresGround": true });
    await canvas.scene.updateEmbeddedDocuments(
      "Token",
      canvas.scene.tokens.map(({ id }) => ({ _id: id, x: 0, y: 0 })),
    );
  });
  await world.createCombat(...tokens);
  return tokens;
}

/**
 * Gives a function that plays by the odds, from a seed, the fight that `muster` has set up. That gives the end, the
 * steps with the dice that each threw, and the kinds of effect that were used.
 */
export async function oddsPlayerFor({ gm }, tokens, { surprise = "none", rules, hasOwnCriticals }) {
  const contenders = [];
  for (const token of tokens) {
    const [source, { name, actorId }] = [await token.actor.source(), await token.source()];
    const onPartySide = source.type !== "monster";
    const creature = snapshotFrom(source, { id: token.actor.uuid, name });
    // Groups that tie for initiative go by this.
    const group = onPartySide
      ? ""
      : await gm.run(({ combatant }) => combatant.flags.grizzled?.group || combatant.actorId, token);
    contenders.push({
      creature,
      kind: actorId,
      group,
      onPartySide,
      feet: onPartySide ? 0 : 50,
    });
  }
  const table = async (key) =>
    hasOwnCriticals && key === "critical" ? OWN_CRITICALS : SHIPPED_WORLD.table(key);
  const world = { ...SHIPPED_WORLD, ...rules, table, grid: null };
  const matchup = { contenders, world, start: SURPRISES[surprise], runsAtHalf: false };
  const plan = await planFor(contenders, world);
  return async (seed) => {
    const { faces, ties } = diceFor(seed, 0);
    const [steps, thrown] = [[], []];
    const dice = diceOf((sides) => (thrown.push([sides, faces(sides)]), thrown.at(-1)[1]));
    const saw = ({ does, actor, item, targets = [], grip, band, engaged }, { round, turn, fighters }) =>
      steps.push({
        does,
        item: item?.id,
        choice: does === "begin" ? SURPRISES[surprise] : { grip, band, intoMelee: !!engaged },
        actor: actor?.id,
        targets: targets.map(({ id }) => id),
        engaged: engaged?.id,
        dice: thrown.splice(0),
        standing: String([round, turn, ...fighters.map(({ creature }) => creature.body.hp)]),
        words: [actor?.name, does, item?.name].join(" "),
      });
    const carriedOut = vi.spyOn(Fight.prototype, "carryOut");
    const { fight } = await playFight(matchup, plan, { dice, die: ties }, { saw });
    const effects = carriedOut.mock.calls
      .flat(2)
      .flatMap(({ rows, costs }) => [...costs, ...rows.flatMap((row) => row.effects)]);
    carriedOut.mockRestore();
    const end = fight.fighters.map(({ creature }) => summaryOf(creature.body));
    return { steps, end, kinds: effects.map(({ kind }) => kind) };
  };
}

const diceText = (dice) => dice.map(([sides, face]) => `d${sides}:${face}`).join(" ");

/** Makes the steps at the table, where each must throw the same dice and leave the same turn and HP. Gives the end. */
export async function playAtTable({ gm }, tokens, steps) {
  const actors = tokens.map(({ actor }) => actor);
  const actorAt = (uuid) => actors.find((actor) => actor.uuid === uuid);
  await gm.hide();
  await gm.rolled();
  for (const step of steps) {
    const [actor, engaged] = [actorAt(step.actor), actorAt(step.engaged)];
    await gm.dice(...step.dice);
    const fault = await gm
      .act(makeStep, step, actor, step.targets.map(actorAt), engaged, actors)
      .catch(String);
    const standing = await gm.run(
      (...all) => String([game.combat.round, game.combat.turn, ...all.map(({ system }) => system.hp.value)]),
      ...actors,
    );
    expect([fault, standing, diceText(await gm.rolled())], step.words).toEqual([
      undefined,
      step.standing,
      diceText(step.dice),
    ]);
  }
  const sources = await Promise.all(actors.map((actor) => actor.source()));
  return sources.map((source) => summaryOf(bodyOf(source)));
}
