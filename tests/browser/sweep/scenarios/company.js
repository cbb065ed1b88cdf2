/** A hero with a linkboy, who was last paid three days ago. */
const served = async ({ ask, hero, fromPack }) => {
  const col = await hero();
  await ask("foundParty", {});
  const linkboy = await Actor.create({
    type: "hireling",
    name: "Wat",
    ownership: col.ownership,
    items: [(await fromPack("torch")).toObject()],
    system: { role: "linkboy", master: col.id, wage: 48, paidUntil: game.time.worldTime - 3 * 86400 },
  });
  return { col, linkboy, party: game.actors.find(({ type }) => type === "party") };
};

export default {
  foundParty: { setUp: () => {}, act: ({ ask }) => ask("foundParty", {}) },
  membership: {
    gmOnly: true,
    setUp: served,
    act: ({ ask, party, col }) => ask("membership", { party: party.uuid, member: col.uuid, isIn: false }),
  },
  chooseParty: {
    gmOnly: true,
    setUp: served,
    act: ({ ask, party }) => ask("chooseParty", { party: party.uuid }),
  },
  stock: {
    setUp: served,
    act: ({ ask, party }) => ask("stock", { party: party.uuid, item: { type: "gear", name: "Rope" } }),
    adds: { items: 1 },
  },
  "gift: into the common purse": {
    setUp: served,
    act: ({ api, col, party }) => api.giveMoney(col, party, "50"),
  },
  payWages: {
    setUp: served,
    act: ({ ask, party }) => ask("payWages", { party: party.uuid }),
    adds: { pence: -144 },
  },
  loyalty: {
    gmOnly: true,
    setUp: served,
    act: ({ ask, linkboy }) => ask("loyalty", { hireling: linkboy.uuid }),
  },
  dismiss: { setUp: served, act: ({ ask, linkboy }) => ask("dismiss", { member: linkboy.uuid }) },
  setMaster: {
    gmOnly: true,
    setUp: async ({ hero, friend }) => ({ col: await hero({ system: { level: 3 } }), hob: await friend() }),
    act: ({ ask, col, hob }) => ask("setMaster", { member: hob.uuid, master: col.uuid }),
  },
  noticeMaster: {
    setUp: async ({ api, hero }) => {
      const col = await hero();
      await api.damage(col, 10);
      await Actor.create({ type: "hireling", name: "Wat", system: { master: col.id } });
      return { col };
    },
    act: ({ ask, col }) => ask("noticeMaster", { master: col.uuid }),
  },
  followOwners: {
    gmOnly: true,
    setUp: async ({ hero }) => {
      const col = await hero();
      await Actor.create({ type: "hireling", name: "Wat", system: { master: col.id } });
      return { col };
    },
    act: ({ ask, col }) => ask("followOwners", { master: col.uuid }),
  },
  hire: {
    setUp: async ({ hero }) => {
      const { uuid } = game.packs.get("grizzled.hirelings").index.find(({ name }) => name === "Linkboy");
      const system = {
        source: uuid,
        wage: 48,
        applicants: [{ id: "applicant0000001", name: "Wat", quirk: "Hums." }],
      };
      return { col: await hero(), card: await ChatMessage.create({ type: "applicants", system }) };
    },
    act: ({ ask, col, card }) =>
      ask("hire", { card: card.id, applicant: "applicant0000001", master: col.uuid, raises: 1 }),
    adds: { items: 2 },
  },
  putToWork: {
    setUp: async ({ hero }) => ({ col: await hero({ items: ["mule"] }) }),
    act: ({ ask, item, col }) => ask("putToWork", { holder: col.uuid, item: item(col, "mule").id }),
    adds: { items: -1 },
  },
  "buy: a mule": {
    setUp: async ({ api, hero }) => ({
      col: await hero(),
      shop: await api.showOffer("shop", { shelves: ["transport"] }),
    }),
    act: ({ api, col, shop }) => api.buy(shop, "mule", col),
    adds: { pence: -600 },
  },
};
