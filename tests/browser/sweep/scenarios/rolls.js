export default {
  roll: {
    setUp: async ({ hero }) => ({
      col: await hero({ items: [{ from: "short-bow", system: { equipped: true } }, "arrows"] }),
    }),
    act: ({ api, item, col }) => api.attack(item(col, "short-bow"), { target: null }),
    adds: { items: -1 },
  },
  "roll: gear that is used up": {
    setUp: async ({ hero }) => ({ col: await hero({ items: ["caltrops"] }) }),
    act: ({ api, item, col }) => api.useItem(item(col, "caltrops").uuid),
    adds: { items: -1 },
  },
  reload: {
    setUp: async ({ hero }) => ({
      col: await hero({
        items: [{ from: "flintlock-pistol", system: { equipped: true, loaded: 0 } }, "powder-and-shot"],
      }),
    }),
    act: ({ api, item, col }) => api.reload(item(col, "flintlock-pistol")),
    adds: { items: -1 },
  },
  regain: {
    setUp: async ({ hero }) => ({
      mage: await hero({ type: "mage", items: [{ from: "elf-shot", system: { lost: true } }] }),
    }),
    act: ({ api, item, mage }) => api.regainSpell(item(mage, "elf-shot")),
  },
  apply: {
    setUp: async ({ hero }) => {
      const { uuid } = await hero();
      const effects = [
        { kind: "damage", amount: 3 },
        { kind: "afflict", label: "Witch mark", itemType: "corruption" },
      ];
      await ChatMessage.create({ type: "cast", system: { title: "Hex", rows: [{ target: uuid, effects }] } });
    },
    act: ({ api, lastCard }) => api.applyRow(lastCard("cast"), 0),
  },
  reveal: {
    gmOnly: true,
    setUp: async ({ hero }) => {
      const { uuid } = await hero();
      const rows = [{ target: uuid, effects: [{ kind: "damage", amount: 3 }], automatic: true }];
      const system = { actor: uuid, title: "Hex", rows };
      await ChatMessage.create({ type: "cast", blind: true, whisper: [game.user.id], system });
    },
    act: ({ ask, lastCard }) => ask("reveal", { message: lastCard("cast").id }),
  },
  startFight: {
    gmOnly: true,
    setUp: async ({ combatOf, hero, monster }) => ({ combat: await combatOf(await hero(), await monster()) }),
    act: ({ api, combat }) => api.startFight(combat, { party: "ambushed" }),
  },
  endSurprise: {
    gmOnly: true,
    setUp: async ({ api, combatOf, hero, monster }) => {
      const combat = await combatOf(await hero(), await monster());
      await api.startFight(combat, { party: "ambushed" });
      return { combat };
    },
    act: ({ ask, combat }) => ask("endSurprise", { combat: combat.id }),
  },
};
