export default {
  groupAttack: {
    gmOnly: true,
    luck: 0.8,
    setUp: async ({ api, combatOf, hero, monster }) => {
      const [col, bear] = [await hero(), await monster("bear")];
      await api.startFight(await combatOf(col, bear));
      return { col, bear };
    },
    act: ({ api, col, bear }) => api.groupAttack(bear, { targets: [col] }),
  },
  morale: {
    gmOnly: true,
    luck: 0.99,
    setUp: async ({ api, combatOf, hero, monster }) => {
      const [chief, goblin] = [await monster(), await monster("goblin")];
      const combat = await combatOf(await hero(), chief, goblin);
      await combat.combatants.find(({ actor }) => actor === chief).update({ "flags.grizzled.leads": true });
      await api.startFight(combat);
      await api.damage(chief, 99);
      return { goblin };
    },
    act: ({ api, goblin }) => api.rollMorale(goblin),
  },
  initiative: {
    setUp: async ({ combatOf, hero, monster }) => ({ combat: await combatOf(await hero(), await monster()) }),
    act: ({ combat }) => combat.rollInitiative(combat.combatants.map(({ id }) => id)),
  },
  rerollInitiative: {
    gmOnly: true,
    setUp: async ({ combatOf, hero, monster }) => {
      const combat = await combatOf(await hero(), await monster());
      await game.settings.set("grizzled", "rerollInitiative", true);
      // Without its hook, the new round waits to be asked for.
      const { callAll } = Hooks;
      Hooks.callAll = () => true;
      await combat.update({ round: 2, turn: 1 });
      Hooks.callAll = callAll;
      return { combat };
    },
    act: ({ ask, combat }) => ask("rerollInitiative", { combat: combat.id }),
  },
  regroup: {
    gmOnly: true,
    setUp: async ({ combatOf, hero, monster }) => {
      const combat = await combatOf(await monster(), await hero(), await monster("goblin"));
      await combat.updateEmbeddedDocuments(
        "Combatant",
        combat.combatants.map(({ id }, at) => ({ _id: id, initiative: 6 - at })),
      );
      await combat.update({ round: 1, turn: 1 });
      return { combat };
    },
    act: ({ ask, combat }) => {
      const [leader, , last] = combat.turns.map(({ id }) => id);
      return ask("regroup", { combat: combat.id, leader, joining: [last], leaving: [] });
    },
  },
  "roll: a hit that applies itself": {
    luck: 0.8,
    setUp: async ({ hero, monster }) => {
      await game.settings.set("grizzled", "applyHits", "monsters");
      return {
        col: await hero({ items: [{ from: "sword", system: { equipped: true } }] }),
        foe: await monster("bear"),
      };
    },
    act: ({ api, item, col, foe }) => api.attack(item(col, "sword"), { target: foe }),
  },
};
