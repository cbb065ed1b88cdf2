/* global standIn */

/** Runs in a page, once. It leaves there, as `sweep`, all that the sweep does on a client. */
export function install(owners) {
  const { api } = game.system;
  const { send } = WebSocket.prototype;
  const { randomUniform } = CONFIG.Dice;
  const compile = (source) => (0, eval)(`(${source})`);
  const settings = [...game.settings.settings.values()]
    .filter(({ namespace, scope }) => namespace === "grizzled" && scope === "world")
    // A page that joins again after a cut finds the last scenario's records still there.
    .map(({ key, type, default: empty }) => [
      key,
      type === Object ? empty : game.settings.get("grizzled", key),
    ]);

  const character = (owner, name) => (data) =>
    standIn.createActor(
      foundry.utils.mergeObject(
        {
          name,
          type: "fighter",
          ownership: { [owner]: 3 },
          system: { hp: { value: 10, max: 20 }, money: { carried: 24_000 } },
        },
        data ?? {},
      ),
    );

  /** What a scenario's functions are given, besides whatever its `setUp` returned. */
  const tools = {
    api,
    hero: character(owners[0], "Col"),
    friend: character(owners[1], "Hob"),
    monster: async (from = "bandit", data = {}) =>
      (await standIn.createToken(await standIn.createActor({ from, ...data }))).actor,
    async combatOf(...actors) {
      const tokens = [];
      for (const actor of actors) tokens.push(actor.token ?? (await standIn.createToken(actor)));
      await TokenDocument.implementation.createCombatants(tokens);
      return game.combat;
    },
    async town(party) {
      const { journal } = await api.rollTown({ size: "village", seed: 1 });
      await party?.update({ "system.town": journal.id });
      return journal;
    },
    item: (actor, key) => actor.items.find(({ name, system }) => system.key === key || name === key),
    lastCard: (type) => game.messages.contents.findLast((message) => !type || message.type === type),
    fromPack: async (key) => fromUuid((await standIn.findInPacks(key)).uuid),
    idle: standIn.idle,
    async ask(name, payload) {
      const ticket = foundry.utils.randomID();
      const answered = new Promise((resolve) => {
        const hook = Hooks.on("deleteChatMessage", ({ type, system }) => {
          if (type !== "request" || system.ticket !== ticket) return;
          Hooks.off("deleteChatMessage", hook);
          resolve(system.refusal);
        });
      });
      await ChatMessage.implementation.create({ type: "request", system: { name, payload, ticket } });
      const refusal = await answered;
      if (refusal) ui.notifications.warn(refusal, { console: false });
    },
  };

  let watch;

  /** Counts the writes of one operation, from the making of its record to the deleting of it. */
  function counts({ event, action, type, entries }) {
    if (!watch || watch.isOver || !["write", "time", "setting"].includes(event)) return false;
    const [first] = entries ?? [];
    if (!watch.writes) return first?.type === "operation" && first.system.name === watch.operation;
    watch.isOver =
      action === "delete" && type === "ChatMessage" && game.messages.get(first._id)?.type === "operation";
    return true;
  }

  /** Nothing more is heard or said until `resume`. */
  function stall(socket, unsent) {
    const { onmessage } = socket;
    const heard = [];
    socket.onmessage = (event) => heard.push(event);
    socket.send = (text) => unsent.push(text);
    globalThis.sweep.resume = () => {
      delete socket.send;
      socket.onmessage = onmessage;
      for (const text of unsent) send.call(socket, text);
      for (const event of heard) onmessage(event);
    };
  }

  WebSocket.prototype.send = function (text) {
    const message = JSON.parse(text);
    if (!counts(message) || ++watch.writes !== watch.nth) return send.call(this, text);
    const { fault, onStruck } = watch;
    if (fault === "refused") {
      const data = JSON.stringify({ id: message.id, event: message.event, error: "Refused by the sweep." });
      return queueMicrotask(() => this.onmessage({ data }));
    }
    if (fault !== "late") send.call(this, text);
    stall(this, fault === "late" ? [text] : []);
    onStruck();
  };

  const sources = (documents) => documents.map((document) => document.toObject());
  // Marked as an operation's write, so that nothing is rescued from what is deleted.
  const remove = (documents, parent) =>
    documents.size &&
    documents.contents[0].constructor.deleteDocuments([...documents.keys()], { parent, grizzledStep: true });

  globalThis.sweep = {
    setLuck(luck) {
      standIn.script.seed = 1;
      CONFIG.Dice.randomUniform = luck === "seeded" ? randomUniform : () => 1 - luck;
    },

    async setUp(source) {
      await remove(game.combats);
      await standIn.idle();
      for (const key of ["tokens", "templates", "regions"]) await remove(canvas.scene[key], canvas.scene);
      for (const documents of [game.actors, game.items, game.journal]) await remove(documents);
      if (game.time.worldTime) await game.time.advance(-game.time.worldTime);
      for (const [key, value] of settings)
        if (JSON.stringify(game.settings.get("grizzled", key)) !== JSON.stringify(value))
          await game.settings.set("grizzled", key, value);
      await standIn.idle();
      await remove(game.messages);
      return compile(source)(tools);
    },

    watch(operation, fault, nth) {
      watch = { operation, fault, nth, writes: 0 };
      watch.struck = new Promise((resolve) => (watch.onStruck = resolve));
    },
    struck: () => watch.struck,
    unwatch() {
      const { writes = 0 } = watch ?? {};
      watch = undefined;
      return writes;
    },

    start(source, given) {
      standIn.notices.length = 0;
      this.acting = Promise.resolve(compile(source)({ ...tools, ...given }));
    },
    /** Gives what the asker was told. */
    async answer() {
      await this.acting;
      return standIn.notices.map(({ message }) => message);
    },

    read() {
      const tokens = canvas.scene.tokens.contents;
      const actors = [
        ...game.actors,
        ...tokens.filter((token) => !token.actorLink).flatMap(({ actor }) => actor ?? []),
      ];
      return JSON.stringify({
        actors: sources(actors),
        items: sources(game.items),
        tokens: sources(tokens).map(({ delta, ...token }) => token),
        combats: sources(game.combats),
        messages: sources(game.messages),
        towns: game.journal.map(({ flags }) => ({ ...flags.grizzled?.town, madeAt: 0 })),
        chronicle: sources(game.journal.filter(({ id }) => id === "grizzledChronicl")),
        time: game.time.worldTime,
        finds: game.settings.get("grizzled", "finds"),
      });
    },
  };
  document.body.hidden = true;
}
