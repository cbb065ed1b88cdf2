import { Collection } from "../common/collection.js";
import { deepClone, getProperty, setProperty } from "../common/utils.js";
import { request } from "./socket.js";

const classOf = (type) => CONFIG[type].documentClass;

export class WorldCollection extends Collection {
  invalidDocumentIds = new Set();
  #invalid = new Map();

  constructor(documentName) {
    super();
    this.documentName = documentName;
  }
  get documentClass() {
    return classOf(this.documentName);
  }

  /** Takes in a stored document. One that is invalid is reported and left out. */
  load(source) {
    try {
      this.set(source._id, new this.documentClass(source));
    } catch (error) {
      console.error(`${this.documentName} [${source._id}] is invalid.`, error);
      this.invalidDocumentIds.add(source._id);
      this.#invalid.set(source._id, source);
    }
    return this.get(source._id);
  }
  getInvalid(id) {
    return this.documentClass.fromSource(this.#invalid.get(id));
  }

  fromCompendium(
    document,
    { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = {},
  ) {
    const data = document.toObject?.() ?? deepClone(document);
    if (document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), { clearFolder: true, ...options });
    return this.documentClass.create(foundry.utils.mergeObject(data, changes), {
      ...options,
      fromCompendium: true,
    });
  }
}

export class Users extends WorldCollection {
  get current() {
    return game.user;
  }
  get players() {
    return this.filter((user) => !user.isGM);
  }
  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  getDesignatedUser(test) {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }
  get viewed() {
    return this.active;
  }
  get current() {
    return this.active;
  }
}

export class CombatEncounters extends WorldCollection {
  get combats() {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }
  get active() {
    return this.combats.find((combat) => combat.active);
  }
  get viewed() {
    return this.active ?? this.combats[0] ?? null;
  }
}

export class CompendiumCollection extends Collection {
  locked = true;
  #indexed = new Set();

  constructor(metadata, { entries, folders }) {
    super();
    this.metadata = metadata;
    this.index = new Collection(
      entries.map((entry) => [entry._id, { ...entry, uuid: this.getUuid(entry._id) }]),
    );
    const folderOf = (data) => [data._id, new (classOf("Folder"))(data, { pack: metadata.id })];
    this.folders = new Collection(folders.map(folderOf));
  }
  get collection() {
    return this.metadata.id;
  }
  get title() {
    return this.metadata.label;
  }
  get documentName() {
    return this.metadata.type;
  }
  get documentClass() {
    return classOf(this.documentName);
  }
  get visible() {
    return this.getUserLevel(game.user) >= 2;
  }
  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user = game.user) {
    const ownership = this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    const held = Object.entries(ownership).filter(([role]) => user.hasRole(role));
    return Math.max(0, ...held.map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level]));
  }

  async #read(query) {
    if (!this.getUserLevel()) throw new Error(`${game.user.name} may not read the pack ${this.collection}.`);
    return (await request("pack", { pack: this.metadata.name, ...query })).documents;
  }

  async getIndex({ fields = [] } = {}) {
    if (fields.every((field) => this.#indexed.has(field))) return this.index;
    for (const source of await this.#read({ indexOnly: true })) {
      for (const field of fields) {
        const value = getProperty(source, field);
        if (value !== undefined) setProperty(this.index.get(source._id), field, value);
      }
    }
    for (const field of fields) this.#indexed.add(field);
    return this.index;
  }

  async getDocument(id) {
    if (!id) return undefined;
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  async getDocuments(query = {}) {
    const matches = (source) =>
      Object.entries(foundry.utils.flattenObject(query)).every(([key, wanted]) =>
        key.endsWith("__in")
          ? wanted.includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    const sources = await this.#read({ ids: query._id ? [query._id] : query._id__in });
    return sources.filter(matches).map((source) => {
      if (!this.has(source._id))
        this.set(source._id, new this.documentClass(source, { pack: this.collection }));
      return this.get(source._id);
    });
  }

  render() {
    return ui.compendium.open(this);
  }
}
