import { median, timeRow } from "./timing.js";

/* global standIn */

export const BLOW_LIMIT = 2000;

const darken = ({ page }) => page.addStyleTag({ content: "body { display: none !important }" });

/** The largest actor update among `count` blows from cards, in bytes. Half way, the log is cleared. */
export async function largestBlow(world, count) {
  const hero = await world.createActor({ type: "fighter", system: { hp: { value: 9000, max: 9000 } } });
  await darken(world.gm);
  world.writes.length = 0;
  const strike = async ({ uuid }, blows) => {
    const rows = [{ target: uuid, effects: [{ kind: "damage", amount: 1 }] }];
    const card = () => ({ type: "attack", system: { title: "Two-handed sword", rows } });
    for (const message of await ChatMessage.createDocuments(Array.from({ length: blows }, card)))
      await game.system.api.applyRow(message, 0);
  };
  await world.gm.act(strike, hero, count / 2);
  await world.gm.act(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
  await world.gm.act(strike, hero, count / 2);
  const sizes = world.writes
    .filter(({ type }) => type === "Actor")
    .map(({ entries }) => JSON.stringify(entries).length);
  if (sizes.length !== count) throw new Error(`${count} blows made ${sizes.length} updates.`);
  return Math.max(...sizes);
}

/** A saved world of that many actors and ten cards for each, copied from one who has taken a blow. */
export async function campaignOf(world, size) {
  const hero = await world.createActor({ type: "fighter", system: { hp: { value: 9000, max: 9000 } } });
  await world.gm.act(async (actor) => {
    const rows = [{ target: actor.uuid, effects: [{ kind: "damage", amount: 1 }] }];
    await ChatMessage.create({ type: "attack", system: { actor: actor.uuid, title: "Sword", rows } });
    await game.system.api.damage(actor, 1);
  }, hero);
  const saved = await world.dump();
  const idOf = (kind, at) => `${kind}${at}`.padEnd(16, "x");
  const copy = (data, owner, _id) => ({
    ...JSON.parse(JSON.stringify(data).replaceAll(hero.id, idOf("actor", owner))),
    _id,
  });
  return {
    ...saved,
    actors: Array.from({ length: size }, (_, at) => copy(saved.actors.at(-1), at, idOf("actor", at))),
    // One card in ten is about the first actor, as about a character who has been there from the start.
    messages: Array.from({ length: size * 10 }, (_, at) =>
      copy(saved.messages.at(-1 - (Math.floor(at / 10) % 2)), at % 10 ? at % size : 0, idOf("card", at)),
    ),
  };
}

/** Runs in a page: how many times the whole log is gone through when the first actor is updated. */
export async function logReads() {
  const { messages } = game;
  let reads = 0;
  const { values } = messages;
  messages.values = () => (reads++, values.call(messages));
  const actor = game.actors.get("actor0".padEnd(16, "x"));
  await actor.update({ "system.hp.value": actor.system.hp.value - 1 });
  await standIn.idle();
  const counted = reads;
  void messages.contents;
  delete messages.values;
  if (reads === counted) throw new Error("Reading the log was not noticed.");
  return counted;
}

async function timeChange(isBlow) {
  const actor = game.actors.get("actor0".padEnd(16, "x"));
  const start = performance.now();
  await (isBlow ? game.system.api.damage(actor, 1) : actor.update({ "system.xp": actor.system.xp + 1 }));
  await standIn.idle();
  return performance.now() - start;
}

/** Foundry draws only the latest cards, and the stand-in all that it starts with. Here, the first actor's are drawn. */
async function timeCampaign(inWorld, size) {
  const { messages, ...rest } = await inWorld({}, (world) => campaignOf(world, size));
  const [drawn, older] = [true, false].map((isDrawn) =>
    messages.filter((_, at) => (at % 10 === 0) === isDrawn),
  );
  return inWorld({ saved: { ...rest, messages: drawn } }, async ({ gm }) => {
    await darken(gm);
    await gm.page.evaluate(
      (text) => JSON.parse(text).forEach((card) => game.messages.load(card)),
      JSON.stringify(older),
    );
    return {
      reads: await gm.act(logReads),
      update: await median(gm, timeChange, false),
      blow: await median(gm, timeChange, true),
    };
  });
}

export async function measure({ inWorld }) {
  const bytes = await inWorld({}, (world) => largestBlow(world, 300));
  const sizes = [await timeCampaign(inWorld, 50), await timeCampaign(inWorld, 500)];
  const { reads } = sizes[1];
  return [
    ["Largest actor update in 300 blows", `${bytes} bytes`, `${BLOW_LIMIT} bytes`, bytes < BLOW_LIMIT],
    ["Passes over 5,000 cards for an actor update", String(reads), "0", reads === 0],
    timeRow("Update an actor: 50 actors and 500 cards, 500 and 5,000", sizes, "update"),
    timeRow("Deal a blow in those campaigns", sizes, "blow"),
  ];
}
