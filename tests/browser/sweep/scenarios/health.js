const standing = async ({ hero }) => ({ col: await hero() });

const fallen = async ({ api, hero }) => {
  const col = await hero();
  await api.damage(col, 11);
  return { col };
};

export default {
  hp: { setUp: standing, act: ({ api, col }) => api.damage(col, 11) },
  "hp: on a token": {
    gmOnly: true,
    setUp: async ({ monster }) => ({ foe: await monster() }),
    act: ({ api, foe }) => api.damage(foe, 1),
  },
  correctHp: { gmOnly: true, setUp: standing, act: ({ api, col }) => api.correctHp(col, 3) },
  stance: { setUp: standing, act: ({ api, col }) => api.setStance(col, "parry") },
  status: { setUp: standing, act: ({ ask, col }) => ask("status", { actor: col.uuid, status: "prone" }) },
  removeCondition: {
    gmOnly: true,
    setUp: async ({ ask, hero }) => {
      const col = await hero();
      await ask("status", { actor: col.uuid, status: "prone" });
      return { col };
    },
    act: ({ ask, col }) => ask("removeCondition", { actor: col.uuid, status: "prone" }),
  },
  afflict: {
    setUp: async ({ hero, fromPack }) => ({ col: await hero(), uuid: (await fromPack("severed-hand")).uuid }),
    act: ({ ask, col, uuid }) => ask("afflict", { actor: col.uuid, uuid }),
  },
  restoreLoss: {
    gmOnly: true,
    setUp: async ({ hero }) => ({
      col: await hero({ system: { losses: [{ id: "lost", score: "str", amount: 2, source: "hunger" }] } }),
    }),
    act: ({ ask, col }) => ask("restoreLoss", { actor: col.uuid, id: "lost" }),
  },
  dose: {
    setUp: async ({ hero }) => ({ col: await hero({ items: ["dose-of-henbane", "dagger"] }) }),
    act: ({ ask, item, col }) =>
      ask("dose", { actor: col.uuid, item: item(col, "dose-of-henbane").id, weapon: item(col, "dagger").id }),
    adds: { items: -1 },
  },
  lift: {
    gmOnly: true,
    setUp: async ({ hero }) => ({ col: await hero({ items: ["severed-hand"] }) }),
    act: ({ ask, item, col }) => ask("lift", { actor: col.uuid, item: item(col, "severed-hand").id }),
  },
  locate: { setUp: fallen, act: ({ api, col }) => api.rollLocation(col, col.system.pending[0].id) },
  severity: {
    core: true,
    gmOnly: true,
    setUp: fallen,
    act: ({ api, col }) => api.rollSeverity(col, col.system.pending[0].id, 30, "leftLeg"),
  },
  deathSave: {
    setUp: async ({ api, hero }) => {
      await game.settings.set("grizzled", "playersRollSaves", true);
      const col = await hero();
      await api.damage(col, 11);
      await col.update({ system: { hp: { value: -12 }, life: { saveDue: true, saved: true } } });
      return { col };
    },
    act: ({ api, col }) => api.rollDeathSave(col),
  },
  ruling: { gmOnly: true, setUp: fallen, act: ({ api, col }) => api.ruleOn(col, "kill") },
  undo: { gmOnly: true, setUp: fallen, act: ({ api, col }) => api.undo(col) },
};
