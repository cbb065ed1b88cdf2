import { cutAtWrite, Tally } from "./tally.js";

export const PLAYERS = ["player1", "player2", "player3", "player4"];
const [HP, ARROWS, FOE_HP] = [12, 900, 9000];

/** Calls the system in a page. It is not waited for, since the GM who would answer may be about to vanish. */
const call = (client, name, ...args) =>
  client.run((action, ...given) => void game.system.api[action](...given), name, ...args);

/** Four characters and a monster in a fight, the things that people do to them, and the count of it all. */
export class Table {
  round = 1;
  foeHp = FOE_HP;

  static async lay(world, seed) {
    const table = Object.assign(new Table(), { world, seed, heroes: [] });
    await Promise.all(world.clients.map((client) => client.hide()));
    for (const owner of PLAYERS) {
      // With this CON and these HP, no save against death or cure to full HP can blur the count.
      const system = { hp: { value: HP, max: 9000 }, scores: { con: 25 } };
      const items = [
        { from: "short-bow", system: { equipped: true } },
        { from: "arrows", system: { quantity: ARROWS } },
      ];
      const actor = await world.createActor({ type: "fighter", name: owner, owner, system, items });
      const token = await world.createToken(actor);
      table.heroes.push({
        actor,
        token,
        owner,
        bow: await actor.item("short-bow"),
        tally: new Tally(HP, ARROWS),
      });
    }
    const monster = await world.createActor({
      type: "monster",
      system: { hp: { value: FOE_HP, max: FOE_HP } },
    });
    table.foe = await world.createToken(monster);
    table.combat = await world.createCombat(table.foe, ...table.heroes.map(({ token }) => token));
    await table.combat.update({ round: 1, turn: 0 });
    return table;
  }

  async join(key) {
    await (await this.world.join(key)).hide();
  }

  /** 1 to `sides`, from the seed. */
  die(sides) {
    this.seed = (this.seed * 48271) % 2147483647;
    return 1 + (this.seed % sides);
  }
  pick(list) {
    return list[this.die(list.length) - 1];
  }
  get gms() {
    return [this.world.gm, this.world.gm2].filter(Boolean);
  }

  /** One GM presses the tracker's button, or both do, each having seen the same round. */
  async goTo(round, pressers = [this.pick(this.gms)]) {
    const step = (combat, from, to) => {
      if (combat.round !== from) return;
      void (to === from + 1
        ? combat.nextRound()
        : to < from
          ? combat.previousRound()
          : combat.update({ round: to }));
    };
    const from = this.round;
    this.round = round;
    for (const { tally } of this.heroes) tally.reach(round);
    await Promise.all(pressers.map((client) => client.run(step, this.combat, from, round)));
  }

  blow(hero, amount, client = this.world[hero.owner]) {
    hero.tally.blow(amount, this.round);
    return call(client, "damage", hero.actor, amount);
  }

  cure(hero, amount, client) {
    hero.tally.cure(amount);
    return call(client, "heal", hero.actor, amount);
  }

  woundFoe(amount, client) {
    this.foeHp -= amount;
    return call(client, "damage", this.foe.actor, amount);
  }

  /** A blow that also leaves an item behind, so that applying it takes more than one write. */
  postCurse(hero, amount, client, automatic = false) {
    hero.tally.blow(amount, this.round);
    hero.tally.marks++;
    const effects = [
      { kind: "damage", amount },
      { kind: "afflict", label: "Witch mark", itemType: "corruption" },
    ];
    const system = {
      actor: hero.actor.uuid,
      title: "Hex",
      rows: [{ target: hero.actor.uuid, effects, automatic }],
    };
    const card = { type: "cast", system };
    // What needs no button is applied by the operation that posts the roll.
    const message = { ...card, content: "", rolls: [], whisper: [], blind: false };
    const request = {
      type: "request",
      system: { name: "roll", payload: { message, costs: [], source: "" } },
    };
    return client.run((data) => ChatMessage.implementation.create(data), automatic ? request : card);
  }

  /** Everyone who may press a card's button presses it twice, all at once. */
  async doubleClicks(hero, amount) {
    const card = await this.postCurse(hero, amount, this.pick(this.gms));
    await this.world.settle();
    const twice = async (message) => {
      const copies = [await message.renderHTML(), await message.renderHTML()];
      for (const copy of copies) copy.querySelector('[data-action="apply"]')?.click();
    };
    await Promise.all([...this.gms, this.world[hero.owner]].map((client) => client.run(twice, card)));
  }

  /** An injury may rule the shot out, and then no card is posted and no arrow is owed. */
  async shoot(hero) {
    if (await this.world[hero.owner].run((bow) => game.system.api.attack(bow, { target: null }), hero.bow))
      hero.tally.arrows--;
  }

  /** The active GM's connection dies at one of the writes that `work` sets going. */
  async dropDuring(nth, isSent, work) {
    const [gm] = this.gms;
    await gm.run(cutAtWrite, nth, isSent);
    await work();
    await gm.page.waitForSelector("body.disconnected", { state: "attached" });
    await gm.leave();
  }

  /** The first GM comes back, and so takes over, while the second still has a queue of blows. */
  async returnInAHurry() {
    const keepBusy = async (actor, id) => {
      let blows = 0;
      const strike = async () => {
        for (; !game.users.get(id).active; blows++) await game.system.api.damage(actor, 1);
      };
      await Promise.all([strike(), strike(), strike(), strike()]);
      return blows;
    };
    const id = await this.world.gm2.run(() => game.users.find(({ isGM, active }) => isGM && !active).id);
    const [blows] = await Promise.all([this.world.gm2.run(keepBusy, this.foe.actor, id), this.join("gm")]);
    this.foeHp -= blows;
  }
}
