import { setTimeout as sleep } from "node:timers/promises";
import { USERS } from "../../host/server/world.js";
import { TestWorld } from "../support/world.js";
import { install } from "./page.js";

/* global sweep */

const OWNERS = ["player1", "player2"].map((key) => USERS.find((user) => user.key === key)._id);
const PATIENCE = 30_000;

/** The errors that a fault may cause. Whatever they are, the world must still end as it should. */
const EXPECTED = {
  refused: /Refused by the sweep/,
  // The write comes after the next writer has made it.
  late: /already exists|does not exist/,
  // After the last step, both writers may delete the record at once.
  sent: /ChatMessage "\w+" does not exist/,
};

async function within(promise, what) {
  const timer = new AbortController();
  const late = sleep(PATIENCE, null, timer).then(() => Promise.reject(new Error(what)));
  return Promise.race([promise, late]).finally(() => timer.abort());
}

/** A player, and a GM with two tabs, of which one is the writer. Every scenario is played in this one world. */
export class Table {
  static async open(version) {
    const table = new Table();
    table.world = await TestWorld.open({ version, users: [], delay: 0 });
    table.spare = await table.#join("gm");
    table.writer = await table.#join("gm");
    table.player = await table.#join("player1");
    return table;
  }

  async #join(key) {
    const client = await this.world.join(key);
    await client.run(install, OWNERS);
    return client;
  }

  #setLuck({ luck = 0.55 }) {
    return Promise.all(this.world.clients.map((client) => client.run((given) => sweep.setLuck(given), luck)));
  }

  async read() {
    await this.world.settle();
    return JSON.parse(await this.player.run(() => sweep.read()));
  }

  /** Empties the world, and lays it out for a scenario. */
  async lay(scenario) {
    await this.#setLuck(scenario);
    this.given = await this.writer.act((source) => sweep.setUp(source), String(scenario.setUp));
  }

  async #changeTab() {
    const { writer, spare } = this;
    await spare.run(async () => {
      window.dispatchEvent(new Event("focus"));
      for (let before, now; (now = await globalThis.standIn.idle()) !== before;) before = now;
    });
    await writer.run(() => sweep.resume());
    Object.assign(this, { writer: spare, spare: writer });
  }

  async #reload() {
    await this.writer.leave();
    this.writer = await this.#join("gm");
  }

  /**
   * Plays the scenario with a fault at the nth write of its operation. `asker` is "player", "writer" or "spare".
   * The write is "refused", or else it is the writer's last before a "reload" or before the other tab takes over,
   * in which case it has been "sent" or arrives "late". Gives the writes that were tried, and what the asker was told.
   */
  async play(scenario, asker, fault, nth) {
    const { writer, [asker]: asking, world } = this;
    if (scenario.luck === "seeded") await this.#setLuck(scenario);
    await writer.run((...args) => sweep.watch(...args), scenario.operation, fault, nth);
    await asking.run((...args) => sweep.start(...args), String(scenario.act), this.given);
    if (fault && fault !== "refused") {
      await within(
        writer.run(() => sweep.struck()),
        `There was no write ${nth}.`,
      );
      await (fault === "reload" ? this.#reload() : this.#changeTab());
    }
    const isHere = (client) => world.clients.includes(client);
    const told = isHere(asking)
      ? await within(
          asking.run(() => sweep.answer()),
          "The asker was never answered.",
        )
      : [];
    const state = await this.read();
    const writes = isHere(writer) ? await writer.run(() => sweep.unwatch()) : nth;
    const errors = world.errors.splice(0).filter((error) => !EXPECTED[fault]?.test(error));
    return { writes, told, state, errors };
  }
}
