const pair = async ({ hero, friend }) => ({ col: await hero(), hob: await friend() });

const bleeding = async ({ api, hero }) => {
  const col = await hero();
  await api.damage(col, 11);
  return { col };
};

export default {
  shares: {
    core: true,
    gmOnly: true,
    setUp: pair,
    act: ({ ask, col, hob }) => ask("shares", { actors: [col.uuid, hob.uuid], xp: 300, pence: 120 }),
    adds: { xp: 300, pence: 120 },
  },
  undoCard: {
    gmOnly: true,
    setUp: async ({ ask, hero, friend }) => {
      await ask("shares", { actors: [(await hero()).uuid, (await friend()).uuid], xp: 300, pence: 120 });
    },
    act: ({ ask, lastCard }) => ask("undoCard", { message: lastCard("notice").id }),
    adds: { xp: -300, pence: -120 },
  },
  rest: { setUp: pair, act: ({ api, col }) => api.rest(col, "day") },
  restTogether: {
    gmOnly: true,
    setUp: pair,
    act: ({ api, col, hob }) => api.restTogether([col, hob], "day"),
  },
  round: { gmOnly: true, setUp: bleeding, act: ({ api }) => api.passRound() },
  answerDanger: {
    gmOnly: true,
    setUp: bleeding,
    act: ({ ask, col }) => ask("answerDanger", { actors: [col.uuid], answer: "stabilise" }),
  },
  passTime: { gmOnly: true, setUp: () => {}, act: ({ api }) => api.passTime(600) },
  catchUp: {
    setUp: async ({ hero }) => ({
      col: await hero({ items: [{ from: "severed-hand", system: { takenAt: -9, endsAt: -1 } }] }),
    }),
    act: ({ ask, col }) => ask("catchUp", { actor: col.uuid }),
  },
  cardTime: {
    gmOnly: true,
    setUp: async ({ api, item, hero }) => {
      const mage = await hero({ type: "mage", items: [{ from: "elf-shot", system: { lost: true } }] });
      await api.regainSpell(item(mage, "elf-shot"));
    },
    act: ({ ask, lastCard }) => ask("cardTime", { message: lastCard("notice").id }),
  },
};
