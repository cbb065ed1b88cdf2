/** A hurt hero with one meal and a lit torch, in a party to which something always comes. */
const settingOut = async ({ api, ask, hero, item, fromPack }) => {
  const items = [(await fromPack("rations")).toObject(), (await fromPack("torch")).toObject()];
  const col = await hero({ items });
  await api.toggleLight(item(col, "torch"));
  await ask("foundParty", {});
  const party = game.actors.find(({ type }) => type === "party");
  await party.update({ system: { turn: 3, wandering: { underground: 6, byDay: 0, byNight: 0 } } });
  return { party };
};

export default {
  exploreTurn: { gmOnly: true, setUp: settingOut, act: ({ api }) => api.exploreTurn(2, { task: "search" }) },
  travel: {
    gmOnly: true,
    // A failed save on the second day, when there is no food.
    luck: 0.2,
    setUp: settingOut,
    act: ({ api }) => api.travel({ days: 2, terrain: "forest" }),
    adds: { items: -2 },
  },
  recount: {
    gmOnly: true,
    setUp: settingOut,
    act: ({ ask, party }) => ask("recount", { party: party.uuid, what: "turns" }),
  },
  placeEncounter: {
    gmOnly: true,
    setUp: async ({ api }) => ({ card: await api.rollEncounter("wolf", { number: 2 }) }),
    act: ({ ask, card }) => ask("placeEncounter", { message: card.id, scene: canvas.scene.id, numbers: [] }),
    // A bite for the wolf that is brought into the world, and one for each token.
    adds: { items: 3 },
  },
};
