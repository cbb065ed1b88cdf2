export default {
  "roll: a power that must recharge": {
    gmOnly: true,
    setUp: async ({ hero, monster }) => ({ col: await hero(), dragon: await monster("dragon") }),
    act: ({ api, item, col, dragon }) =>
      api.usePower(item(dragon, "dragon-fiery-breath"), { targets: [col] }),
  },
};
