import { DOCUMENT_TYPES } from "../../common/document-types.js";
import { refuse } from "../../common/strict.js";
import { safely } from "../activity.js";
import { createDialog, deleteDialog } from "../applications/document-dialogs.js";
import { sheetClassFor } from "../applications/sheet-config.js";
import { element, html } from "../dom.js";
import { fromUuid } from "../uuid.js";
import { Document } from "./document.js";
import { preparation } from "./operations.js";

/** What a document does on a client: preparation, sheets and lifecycle. */
export class ClientDocument extends Document {
  _configure(options) {
    super._configure(options);
    Object.defineProperties(this, { apps: { value: {} }, _sheet: { value: null, writable: true } });
  }

  _initialize({ byParent = false } = {}) {
    super._initialize();
    if (preparation.begun && !byParent) this._safePrepareData();
  }

  _safePrepareData() {
    preparation.depth++;
    safely(() => this.prepareData());
    preparation.depth--;
  }
  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }
  prepareBaseData() {}
  prepareEmbeddedDocuments() {
    for (const key of this._embedded) for (const document of this[key]) document._safePrepareData();
  }
  prepareDerivedData() {}

  /** The document that is prepared afresh when this one changes. */
  get _outermost() {
    return this.parent && !this.isToken ? this.parent._outermost : this;
  }
  get compendium() {
    return game.packs.get(this.pack) ?? null;
  }
  /** The data that an export to a file or a pack is made from. */
  toCompendium() {
    const { _id, sort, ownership, ...data } = this.toObject();
    return data;
  }
  get inCompendium() {
    return !!this.pack;
  }
  get collection() {
    if (this.parent && !this.isToken) return this.parent.getEmbeddedCollection(this.documentName);
    return this.compendium ?? game[DOCUMENT_TYPES[this.documentName].collection];
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get permission() {
    return game.user.isGM ? 3 : this.getUserLevel(game.user);
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get sheet() {
    return (this._sheet ??= new (sheetClassFor(this))({ document: this }));
  }

  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }
  toDragData() {
    return this.id
      ? { type: this.documentName, uuid: this.uuid }
      : { type: this.documentName, data: this.toObject() };
  }
  toAnchor({ name = this.name, classes = [] } = {}) {
    return element(
      html`<a
        class="${["content-link", ...classes].join(" ")}"
        draggable="true"
        data-link
        data-uuid="${this.uuid}"
        data-type="${this.documentName}"
        >${name}</a
      >`,
    );
  }
  static async fromDropData({ uuid, data }) {
    const document = data ? new this(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName)
      throw new Error(`The drop holds no ${this.documentName}.`);
    return document;
  }
  static defaultName({ type, parent } = {}) {
    const base = type ? game.i18n.localize(`TYPES.${this.documentName}.${type}`) : this.documentName;
    const others =
      parent?.getEmbeddedCollection(this.documentName) ?? game[DOCUMENT_TYPES[this.documentName].collection];
    let name = base;
    for (let count = 2; others.getName(name); count++) name = `${base} (${count})`;
    return name;
  }
  static createDialog(...args) {
    return createDialog(this, ...args);
  }
  deleteDialog(...args) {
    return deleteDialog(this, ...args);
  }

  async _preCreate(...args) {
    return this.system?._preCreate?.(...args);
  }
  async _preUpdate(...args) {
    return this.system?._preUpdate?.(...args);
  }
  async _preDelete(...args) {
    return this.system?._preDelete?.(...args);
  }
  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.user.id) this.sheet.render({ force: true });
    this.system?._onCreate?.(data, options, userId);
  }
  _onUpdate(changed, options, userId) {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this.system?._onUpdate?.(changed, options, userId);
  }
  _onDelete(options, userId) {
    this._closeApps();
    this.system?._onDelete?.(options, userId);
  }
  _closeApps() {
    for (const app of Object.values(this.apps)) app.close();
    for (const key of this._embedded) for (const document of this[key]) document._closeApps();
  }
  _descendantsChanged(collection, options) {
    if (options.render !== false) this.render(false, { renderContext: options.action + collection });
  }
  _onCreateDescendantDocuments(parent, collection, documents, data, options) {
    this._descendantsChanged(collection, options);
  }
  _onUpdateDescendantDocuments(parent, collection, documents, changes, options) {
    this._descendantsChanged(collection, options);
  }
  _onDeleteDescendantDocuments(parent, collection, documents, ids, options) {
    this._descendantsChanged(collection, options);
  }
}

refuse(ClientDocument.prototype, "Document#", "data", "the document's own fields");
refuse(ClientDocument.prototype, "Document#", "collections");
