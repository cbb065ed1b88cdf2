export default {
  "equip: a great sword stows two things": {
    setUp: async ({ hero }) => ({
      col: await hero({
        items: [...["sword", "shield"].map((from) => ({ from, system: { equipped: true } })), "great-sword"],
      }),
    }),
    act: ({ ask, item, col }) =>
      ask("equip", { actor: col.uuid, item: item(col, "great-sword").id, how: "toggle" }),
  },
};
