export default {
  upgrade: {
    gmOnly: true,
    setUp: async ({ hero, item }) => {
      const col = await hero({ items: ["arrows"] });
      const mark = `${col.uuid}.mark`;
      const owed = [{ mark, action: "update", id: item(col, "arrows").id, data: { quantity: 19 } }];
      await col.update({ "system.unfinished.owed": owed });
      await game.settings.set("grizzled", "dataVersion", 1);
    },
    act: ({ ask }) => ask("upgrade", {}),
    adds: { items: -1 },
  },
};
