import { CALLS, median, timeRow } from "./timing.js";

/* global standIn */

/** Of every ten items, two are spells and the rest go through the equipment in order. */
async function stock(actor, count) {
  const [equipment, spells] = await Promise.all(
    ["equipment", "spells"].map((name) => game.packs.get(`grizzled.${name}`).getDocuments()),
  );
  const items = Array.from({ length: count }, (_, at) => {
    const shelf = at % 10 < 2 ? spells : equipment;
    return game.items.fromCompendium(shelf[at % shelf.length]);
  });
  await actor.createEmbeddedDocuments("Item", items);
}

function prepare(actor) {
  // One is too quick for the browser's clock.
  const start = performance.now();
  for (let time = 0; time < 100; time++) actor.prepareData();
  return (performance.now() - start) / 100;
}

async function draw({ sheet }) {
  const start = performance.now();
  await sheet.render({ force: true });
  sheet.element.querySelector('[data-action="tab"][data-tab="gear"]').click();
  sheet.element.getBoundingClientRect();
  return performance.now() - start;
}

async function timeActor({ world, gm }, items) {
  const actor = await world.createActor({ type: "mage" });
  await gm.act(stock, actor, items);
  return { prepare: await median(gm, prepare, actor), draw: await median(gm, draw, actor) };
}

/** A tenth are characters and the rest unlinked monsters. The map is the stand-in's work, so it is not shown. */
async function muster(size) {
  const system = { hp: { value: 10, max: 10 }, scores: { con: 25 } };
  const heroes = await Actor.createDocuments(
    Array.from({ length: size / 10 }, (_, at) => ({ type: "fighter", name: `Hero ${at}`, system })),
  );
  const monster = await standIn.createActor({ from: "bandit" });
  const drafts = await Promise.all(
    Array.from({ length: size }, (_, at) => (heroes[at] ?? monster).getTokenDocument()),
  );
  const scene = await Scene.create({ name: "Field", active: false });
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    drafts.map((draft) => draft.toObject()),
    { keepId: true },
  );
  const combat = await Combat.create({ active: true });
  await combat.createEmbeddedDocuments(
    "Combatant",
    tokens.map(({ id, actorId }, at) => ({ tokenId: id, sceneId: scene.id, actorId, initiative: at % 6 })),
  );
  return combat.update({ round: 1, turn: 0 });
}

async function endRound(combat) {
  const start = performance.now();
  await combat.nextRound();
  await standIn.idle();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

async function timeRounds({ gm }, size) {
  const combat = await gm.act(muster, size);
  await gm.sidebar("combat");
  const quiet = await median(gm, endRound, combat);
  const heroes = await gm.act(async () => {
    const fighters = game.actors.filter(({ type }) => type === "fighter");
    await Promise.all(fighters.map((actor) => game.system.api.damage(actor, 11)));
    return fighters;
  });
  const bleeding = await median(gm, endRound, combat);
  const hp = await heroes.at(-1).get("system.hp.value");
  if (hp !== -1 - CALLS) throw new Error(`The timed rounds left ${hp} HP, so they did not all bleed.`);
  return { quiet, bleeding };
}

export async function measure({ inWorld }) {
  const [actors, rounds] = [[], []];
  for (const items of [50, 500]) actors.push(await inWorld({}, (world) => timeActor(world, items)));
  for (const size of [20, 200]) rounds.push(await inWorld({}, (world) => timeRounds(world, size)));
  return [
    timeRow("Prepare an actor: 50 items, 500", actors, "prepare"),
    timeRow("Draw a sheet: 50 items, 500", actors, "draw"),
    timeRow("End a quiet round: 20 combatants, 200", rounds, "quiet"),
    timeRow("End a round, a tenth bleeding: 20, 200", rounds, "bleeding"),
  ];
}
