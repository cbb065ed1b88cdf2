export default {
  handOver: {
    core: true,
    setUp: async ({ hero, friend }) => ({
      col: await hero({ items: [{ from: "torch", system: { quantity: 5 } }] }),
      hob: await friend(),
    }),
    act: ({ api, item, col, hob }) => api.handOver(item(col, "torch"), hob),
  },
  "handOver: part of a stack, to a token": {
    setUp: async ({ hero, monster }) => ({ col: await hero({ items: ["arrows"] }), foe: await monster() }),
    act: ({ api, item, col, foe }) => api.handOver(item(col, "arrows"), foe, 5),
  },
  takeItem: {
    setUp: async ({ hero }) => ({ col: await hero() }),
    act: ({ ask, col }) => ask("takeItem", { actor: col.uuid, item: { type: "gear", name: "Key" } }),
    adds: { items: 1 },
  },
  tally: {
    setUp: async ({ hero }) => ({ col: await hero({ items: ["arrows"] }) }),
    act: ({ ask, item, col }) =>
      ask("tally", { document: item(col, "arrows").uuid, path: "system.quantity", typed: "+10" }),
    adds: { items: 10 },
  },
  equip: {
    setUp: async ({ hero }) => ({
      col: await hero({ items: [{ from: "short-bow", system: { equipped: false } }] }),
    }),
    act: ({ ask, item, col }) =>
      ask("equip", { actor: col.uuid, item: item(col, "short-bow").id, how: "toggle" }),
  },
  light: {
    setUp: async ({ hero }) => ({ col: await hero({ items: ["torch"] }) }),
    act: ({ api, item, col }) => api.toggleLight(item(col, "torch")),
  },
  burnDown: {
    setUp: async ({ hero }) => ({
      col: await hero({ items: [{ from: "torch", system: { quantity: 2, litAt: 0, burned: 86_400 } }] }),
    }),
    act: ({ ask, col }) => ask("burnDown", { actor: col.uuid }),
    adds: { items: -1 },
  },
};
