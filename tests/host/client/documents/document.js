import { ForcedDeletion, ForcedReplacement } from "../../common/changes.js";
import { DataModel } from "../../common/data-model.js";
import { DOCUMENT_TYPES, embeddedIn } from "../../common/document-types.js";
import { isV14 } from "../../common/strict.js";
import { getProperty, isPlain, mergeObject } from "../../common/utils.js";
import { ForeignDocumentField, modelFor } from "./fields.js";
import { create, remove, update } from "./operations.js";

/** Replaces each submitted value with its cleaned form. */
function pickCleaned(changes, cleaned) {
  for (const [key, value] of Object.entries(changes)) {
    if (value instanceof ForcedDeletion || value instanceof ForcedReplacement) continue;
    if (isPlain(value) && isPlain(cleaned[key])) pickCleaned(value, cleaned[key]);
    else if (value !== undefined && key in cleaned) changes[key] = cleaned[key];
  }
  return changes;
}

/** What is stored of a document, and how it is written. */
export class Document extends DataModel {
  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }
  static get TYPES() {
    return game.documentTypes[this.documentName];
  }
  get documentName() {
    return this.constructor.documentName;
  }
  get id() {
    return this._id;
  }
  get isEmbedded() {
    return !!this.parent;
  }
  get uuid() {
    const above = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [above, this.documentName, this.id]
      .filter((part, at) => at || part)
      .map(String)
      .join(".");
  }
  get _embedded() {
    return Object.values(embeddedIn(this.documentName));
  }

  _configure({ pack = this.parent?.pack ?? null }) {
    Object.defineProperty(this, "pack", { value: pack });
  }

  _initialize() {
    for (const [name, field] of this.schema.entries()) {
      if (field instanceof ForeignDocumentField) {
        Object.defineProperty(this, name, {
          get: () => field.find(this._source[name], this),
          configurable: true,
        });
      } else this[name] = field.initialize(this._source[name], this);
    }
  }

  static migrateData(source) {
    if (isPlain(source.system)) modelFor(this.documentName, source.type)?.migrateDataSafe(source.system);
    for (const [type, key] of Object.entries(embeddedIn(this.documentName))) {
      for (const entry of source[key] ?? []) CONFIG[type].documentClass.migrateDataSafe(entry);
    }
    return source;
  }

  _migrateChanges(changes) {
    super._migrateChanges(changes);
    if (isPlain(changes.system) && !changes.type)
      modelFor(this.documentName, this.type)?.migrateDataSafe(changes.system);
  }

  _cleanChanges(changes, options) {
    return pickCleaned(changes, this._preview(changes, options).next);
  }

  // Version 14 cleans an update before _preUpdate sees it, and 13 does not.
  _changesForPreUpdate(changes, options) {
    return isV14() ? this._cleanChanges(changes, options) : changes;
  }

  static createDocuments(data = [], operation = {}) {
    return create(this.implementation, data, operation);
  }
  static updateDocuments(updates = [], operation = {}) {
    return update(this.implementation, updates, operation);
  }
  static deleteDocuments(ids = [], operation = {}) {
    return remove(this.implementation, ids, operation);
  }
  static async create(data, operation) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  get _context() {
    return { parent: this.parent, pack: this.pack };
  }
  async update(data = {}, operation = {}) {
    return (
      await this.constructor.updateDocuments([{ ...data, _id: this.id }], { ...operation, ...this._context })
    )[0];
  }
  async delete(operation = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...operation, ...this._context }))[0];
  }

  clone(changes = {}, { save = false, keepId = false, addSource, ...context } = {}) {
    const data = this._preview(changes).next;
    if (!keepId) data._id = null;
    if (addSource) mergeObject(data, { "_stats.duplicateSource": this.uuid });
    const where = { ...this._context, ...context };
    return save ? this.constructor.create(data, { ...where, keepId }) : new this.constructor(data, where);
  }

  getEmbeddedCollection(type) {
    const key =
      DOCUMENT_TYPES[this.documentName].embedded?.[type] ?? this._embedded.find((name) => name === type);
    if (!key)
      throw new Error(`${type} is not a valid embedded Document within the ${this.documentName} Document`);
    return this[key];
  }
  getEmbeddedDocument(type, id, options) {
    return this.getEmbeddedCollection(type).get(id, options);
  }
  async _writeEmbedded(method, type, list = [], operation = {}) {
    const { documentName } = this.getEmbeddedCollection(type);
    return CONFIG[documentName].documentClass[method](list, { ...operation, parent: this, pack: this.pack });
  }
  createEmbeddedDocuments(...args) {
    return this._writeEmbedded("createDocuments", ...args);
  }
  updateEmbeddedDocuments(...args) {
    return this._writeEmbedded("updateDocuments", ...args);
  }
  deleteEmbeddedDocuments(...args) {
    return this._writeEmbedded("deleteDocuments", ...args);
  }

  _flagPath(scope, key) {
    if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active)
      return `flags.${scope}.${key}`;
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
  getFlag(scope, key) {
    return getProperty(this, this._flagPath(scope, key));
  }
  async setFlag(scope, key, value) {
    return this.update({ [this._flagPath(scope, key)]: value });
  }
  async unsetFlag(scope, key) {
    const path = this._flagPath(scope, key);
    return this.update(
      isV14() ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }

  getUserLevel(user = game.user) {
    if (this.pack) return game.packs.get(this.pack).getUserLevel(user);
    const own = this.ownership ? (this.ownership[user.id] ?? this.ownership.default ?? 0) : -1;
    return own === -1 ? (this.parent?.getUserLevel(user) ?? 0) : own;
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? 3 : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? CONST.DOCUMENT_OWNERSHIP_LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user) {
    return this.testUserPermission(user, "OWNER");
  }
  static canUserCreate(user) {
    const permission = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE", JournalEntry: "JOURNAL_CREATE" }[
      this.documentName
    ];
    return permission
      ? user.can(permission)
      : user.isGM || ["ChatMessage", "Macro"].includes(this.documentName);
  }

  static async _preCreateOperation() {}
  static async _preUpdateOperation() {}
  static async _preDeleteOperation() {}
  static async _onCreateOperation() {}
  static async _onUpdateOperation() {}
  static async _onDeleteOperation() {}
}
