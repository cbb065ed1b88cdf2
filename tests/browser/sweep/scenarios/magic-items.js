export default {
  identify: {
    gmOnly: true,
    setUp: async ({ hero }) => ({ col: await hero({ items: ["dead-brides-ring"] }) }),
    act: ({ api, item, col }) => api.identify(item(col, "dead-brides-ring")),
  },
  "equip: a cursed ring": {
    setUp: async ({ hero }) => ({ col: await hero({ items: ["dead-brides-ring"] }) }),
    act: ({ ask, item, col }) =>
      ask("equip", { actor: col.uuid, item: item(col, "dead-brides-ring").id, how: "toggle" }),
  },
  "roll: a magic item's power, with its price": {
    setUp: async ({ hero }) => ({ col: await hero({ items: ["astrologers-spare-hour"] }) }),
    act: ({ api, item, col }) => api.useItemPower(item(col, "astrologers-spare-hour")),
  },
};
