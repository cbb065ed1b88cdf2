import { writesFor } from "./writes.js";

const [MEMBERS, DAYS, WRITES_EACH] = [12, 30, 3];

/** Twelve hurt characters travel for thirty days. Each eats up one kind of food and begins another. */
export function measure({ inWorld }) {
  return inWorld({ users: ["gm"] }, async (world) => {
    const items = [
      { from: "rations", system: { quantity: 6 } },
      { from: "iron-rations", system: { quantity: 30 } },
    ];
    for (let made = 0; made < MEMBERS; made++) {
      const system = { hp: { value: 15, max: 20 } };
      await world.createActor({ type: "fighter", name: `Walker ${made + 1}`, system, items });
    }
    await world.createActor({
      type: "party",
      name: "The party",
      system: { wandering: { byDay: 0, byNight: 0 } },
    });
    const cardCount = () => world.gm.run(() => game.messages.size);
    const before = await cardCount();
    let taken;
    const counts = await writesFor(world, async () => {
      taken = await world.gm.run(async (days) => {
        const start = performance.now();
        await game.system.api.travel({ days, terrain: "forest" });
        return { days: game.time.worldTime / 86_400, seconds: (performance.now() - start) / 1000 };
      }, DAYS);
    });
    if (taken.days !== DAYS) throw new Error(`The journey stopped after ${taken.days} days.`);
    const cards = (await cardCount()) - before;
    const writes = Object.values(counts).reduce((all, count) => all + count, 0);
    const what = `${DAYS} days on the road for ${MEMBERS}`;
    return [
      [`${what}: cards`, String(cards), "1", cards === 1],
      [
        `${what}: writes in all`,
        `${writes}, in ${taken.seconds.toFixed(1)} s`,
        `${WRITES_EACH * MEMBERS}`,
        writes <= WRITES_EACH * MEMBERS,
      ],
    ];
  });
}
