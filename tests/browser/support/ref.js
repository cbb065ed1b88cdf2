/** A test's handle on a document. Passed to `client.run`, it arrives as the document itself. */
export class Ref {
  #world;

  constructor(world, { $uuid, name }) {
    this.#world = world;
    Object.assign(this, { uuid: $uuid, id: $uuid.split(".").at(-1), name });
  }

  /** A prepared value, such as "system.hp.value", once the world is quiet. Documents come back as handles. */
  async get(path) {
    await this.#world.settle();
    return this.#world.anyone.run((document, at) => foundry.utils.getProperty(document, at), this, path);
  }

  /** The stored data. */
  async source() {
    await this.#world.settle();
    return this.#world.anyone.run((document) => document.toObject(), this);
  }

  /** A token goes through walls, as by a GM's Unconstrained Movement. */
  update(changes, given = {}) {
    const movement = { [this.id]: { constrainOptions: { ignoreWalls: true } } };
    const options = this.uuid.endsWith(`.Token.${this.id}`) ? { movement, ...given } : given;
    return this.#world.anyone.act((document, ...args) => document.update(...args), this, changes, options);
  }

  /** An actor's item, by key or by name. */
  item(keyOrName) {
    const find = (actor, wanted) =>
      actor.items.find((item) => item.system.key === wanted) ?? actor.items.getName(wanted);
    return this.#world.anyone.run(find, this, keyOrName);
  }
}

/** A value as source code for a page. JSON would lose `undefined`, `Infinity` and patterns. */
export function sourceOf(value) {
  if (value instanceof Ref) return sourceOf({ $uuid: value.uuid });
  if (Array.isArray(value)) return `[${value.map(sourceOf)}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (value?.constructor !== Object) return String(value);
  return `{${Object.entries(value).map(([key, one]) => `[${sourceOf(key)}]: ${sourceOf(one)}`)}}`;
}

export function received(world, value) {
  if (value?.$uuid) return new Ref(world, value);
  if (value?.$notJson) return value.$notJson === "undefined" ? undefined : Number(value.$notJson);
  if (Array.isArray(value)) return value.map((one) => received(world, one));
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, received(world, one)]));
}
