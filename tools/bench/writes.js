/** A request or an operation's record being made, or both being deleted. */
function isBookkeeping({ type, action, entries }) {
  return (
    type === "ChatMessage" && (action === "delete" || ["request", "operation"].includes(entries[0].type))
  );
}

/** How many writes the server takes for `work`, by kind of document. */
export async function writesFor(world, work) {
  await world.settle();
  world.writes.length = 0;
  await work();
  await world.settle();
  const counts = {};
  for (const write of world.writes) {
    const kind = isBookkeeping(write) ? "bookkeeping" : (write.type ?? write.action);
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
}

/** A player shoots an arrow and casts a spell in a running combat, and then a round ends with nothing due. */
export async function countWrites(world) {
  const { gm, player1 } = world;
  // What a hit then does to its target is no part of the roll.
  await world.setting("applyHits", "never");
  const items = [{ from: "short-bow", system: { equipped: true } }, "arrows", "charm-person"];
  const mage = await world.createActor({ type: "mage", owner: "player1", items });
  const foe = await world.createToken(await world.createActor({ from: "bandit" }));
  const combat = await world.createCombat(await world.createToken(mage), foe);
  await combat.update({ round: 1, turn: 0 });
  const use = async (action, key, natural) => {
    await player1.dice([20, natural]);
    await player1.act((name, item) => game.system.api[name](item), action, await mage.item(key));
  };
  const endRound = () => gm.act((fight) => fight.nextRound(), combat);

  await player1.target(foe);
  const attack = await writesFor(world, () => use("attack", "short-bow", 17));
  const round = await writesFor(world, endRound);
  const casting = await writesFor(world, () => use("cast", "charm-person", 14));
  return { attack, casting, round };
}

function writesRow(what, counts, allowed) {
  const listed = (figures) =>
    Object.entries(figures)
      .map(([kind, count]) => `${count} ${kind}`)
      .join(", ");
  return [
    what,
    listed(counts),
    listed(allowed),
    Object.entries(counts).every(([kind, count]) => count <= allowed[kind]),
  ];
}

export function measure({ inWorld }) {
  return inWorld({ users: ["gm", "player1"] }, async (world) => {
    const { attack, casting, round } = await countWrites(world);
    const roll = { bookkeeping: 3, Actor: 1, Item: 1, ChatMessage: 1 };
    return [
      writesRow("Writes for a shot with a bow", attack, roll),
      writesRow("Writes for a casting", casting, roll),
      writesRow("Writes for a quiet round (Foundry's own)", round, { Combat: 1 }),
    ];
  });
}
