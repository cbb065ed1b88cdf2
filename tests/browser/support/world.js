import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { USERS } from "../../host/server/world.js";
import { Client } from "./client.js";
import { returnPage, serverFor, takePage } from "./stage.js";

/* global standIn */

export const DIST = process.env.SYSTEM_FOLDER ?? fileURLToPath(new URL("../../../dist", import.meta.url));
const SETTLE_LIMIT = 60_000;

function userFor(key) {
  const user = USERS.find((one) => one.key === (key.key ?? key));
  if (!user)
    throw new Error(`There is no user "${key}". Use one of ${USERS.map((one) => one.key).join(", ")}.`);
  return user;
}

/** A fresh world and the users in it. Each is also a property, such as `world.gm` and `world.player1`. */
export class TestWorld {
  clients = [];
  errors = [];
  #expected = [];
  #server;
  #world;
  #seed;

  /** `delay` is the milliseconds that each write takes, `saved` a dump, and `modules` the ids of active modules. */
  static async open({ users = ["gm"], system = DIST, seed = 1, isNew = false, ...options } = {}) {
    const world = new TestWorld();
    world.#server = await serverFor(system);
    world.#world = world.#server.openWorld(options);
    world.#seed = seed;
    if (!isNew) world.#world.data.settings["grizzled.greeted"] = true;
    for (const user of users) await world.join(user);
    return world;
  }

  /** So that `const { world, gm } = await openWorld()` works. */
  get world() {
    return this;
  }
  get version() {
    return this.#world.version;
  }
  /** Every write and every pack read that the server has seen. Set `length` to 0 to count afresh. */
  get writes() {
    return this.#world.writes;
  }
  /** What has been uploaded, by its address. */
  get files() {
    return this.#world.files;
  }
  refuseUploads(refuses = true) {
    this.#world.refusesUploads = refuses;
  }
  get packLoads() {
    return this.#world.packLoads;
  }
  /** The client that sets things up: a GM if one is connected. */
  get anyone() {
    return this.gm ?? this.gm2 ?? this.clients[0];
  }

  async join(key) {
    const user = userFor(key);
    const client = new Client(this, await takePage(), user);
    await client.page.goto(`${this.#server.url}?world=${this.#world.id}&user=${user.key}`);
    await client.page
      .evaluate(
        (seed) => {
          standIn.script.seed = seed;
          return standIn.booted;
        },
        this.#seed * 1000 + USERS.indexOf(user),
      )
      .catch((cause) => {
        throw new Error([`${user.name} could not join.`, ...this.errors, cause.message].join("\n"));
      });
    this.clients.push(client);
    this[user.key] = client;
    await this.settle();
    return client;
  }

  async #disconnect(client) {
    const left = await client.run(() => standIn.script.waiting.map(([sides, face]) => `d${sides}: ${face}`));
    if (left.length)
      this.errors.push(`${client.name}: scripted dice were never rolled (${left.join(", ")}).`);
    client.detach();
    await returnPage(client.page, `${this.#server.url}host/variables.css`);
  }

  async leave(client) {
    this.clients = this.clients.filter((other) => other !== client);
    this[client.key] = this.clients.find(({ key }) => key === client.key);
    await this.#disconnect(client);
    while (!this[client.key] && this.#world.activeUserIds.includes(client.id)) await sleep(5);
    await this.settle();
  }

  /** Waits until no write, render or script load is in flight on any client. */
  async settle() {
    const deadline = Date.now() + SETTLE_LIMIT;
    const loads = () => this.clients.reduce((sum, client) => sum + client.loads, 0);
    for (let before = this.#quietAt; Date.now() < deadline;) {
      const counts = await Promise.all(this.clients.map((client) => client.idle()));
      const now = `${counts} ${loads()}`;
      const busy = this.#world.pending || this.clients.some(({ loading }) => loading.size);
      if (!busy && now === before) return void (this.#quietAt = now);
      // A script that has arrived may not have run yet, and nothing reports that gap.
      if (busy || this.#loadsSeen !== loads()) await sleep(this.#world.pending ? 1 : 60);
      if (!busy) this.#loadsSeen = loads();
      before = busy ? undefined : now;
    }
    throw new Error("The world never went quiet.");
  }
  #loadsSeen = 0;
  /** The counts when all was last quiet. If they have not moved, one look is enough. */
  #quietAt;

  /** Actor data, with `from` (a pack key), `items` (keys or data) and `owner` or `owners` (users). */
  createActor({ owner, owners = owner ? [owner] : [], ...data }) {
    return this.anyone.act((given) => standIn.createActor(given), {
      ...data,
      owners: owners.map((one) => userFor(one)._id),
    });
  }

  /** Each item is a pack key, `{ from: key, ...changes }`, or item data. */
  addItems(actor, ...items) {
    return this.anyone.act((...args) => standIn.addItems(...args), actor, items);
  }

  /** Token data, with `column` and `row`. The handle's `actor` is the token's own actor. */
  async createToken(actor, data = {}) {
    const token = await this.anyone.act((...args) => standIn.createToken(...args), actor, data);
    return Object.assign(token, { actor: await this.anyone.run((placed) => placed.actor, token) });
  }

  /** Puts tokens into the encounter, which is made if need be, and gives it. It is not begun. */
  createCombat(...tokens) {
    return this.anyone.act(
      async (list) => (await TokenDocument.implementation.createCombatants(list), game.combat),
      tokens,
    );
  }

  setting(key, value) {
    return this.anyone.act((...args) => game.settings.set(game.system.id, ...args), key, value);
  }

  /** Everything stored. Give it as `saved` to open the same world again. */
  async dump() {
    await this.settle();
    return structuredClone(this.#world.data);
  }

  /** Lets through console errors that match, and fails the test if there is none. */
  expectError(pattern) {
    this.#expected.push(pattern);
  }

  /** Throws if any client logged an error, or left scripted dice unrolled. */
  async close() {
    try {
      await this.settle();
      await Promise.all(this.clients.splice(0).map((client) => this.#disconnect(client)));
    } finally {
      this.#server.closeWorld(this.#world);
    }
    const missing = this.#expected.filter((pattern) => !this.errors.some((error) => error.match(pattern)));
    const faults = [
      ...this.errors.filter((error) => !this.#expected.some((pattern) => error.match(pattern))),
      ...missing.map((pattern) => `No error matched ${pattern}.`),
    ];
    if (faults.length) throw new Error([...new Set(faults)].join("\n\n"));
  }
}
