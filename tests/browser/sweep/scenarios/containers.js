const withFullSack = async ({ hero, friend, item }) => {
  const col = await hero({ items: ["sack", { from: "torch", system: { quantity: 8 } }] });
  await item(col, "torch").update({ "system.container": item(col, "sack").id });
  return { col, hob: await friend() };
};

export default {
  pack: {
    setUp: async ({ hero }) => ({
      col: await hero({
        items: [
          { from: "sack", system: { quantity: 2 } },
          { from: "torch", system: { quantity: 12 } },
        ],
      }),
    }),
    act: ({ ask, item, col }) =>
      ask("pack", { holder: col.uuid, item: item(col, "torch").id, container: item(col, "sack").id }),
  },
  dropContainer: {
    setUp: withFullSack,
    act: ({ ask, item, col }) =>
      ask("dropContainer", { actor: col.uuid, item: item(col, "sack").id, dropped: true }),
  },
  "handOver: a full container": {
    setUp: withFullSack,
    act: ({ api, item, col, hob }) => api.handOver(item(col, "sack"), hob),
  },
};
