import { DEFAULT_TOKEN } from "../../common/constants.js";
import { EmbeddedDataField } from "../../common/fields.js";
import { deprecated, isV14 } from "../../common/strict.js";
import { expandObject, getProperty, mergeObject } from "../../common/utils.js";
import { Hooks } from "../hooks.js";
import { ClientDocument } from "./client-document.js";
import { EmbeddedCollectionField, filed, id, image, name, subtype } from "./fields.js";
import { PrototypeToken, tokenCopies } from "./token.js";

const resetEffects = (actor) =>
  Object.assign(actor, { overrides: {}, statuses: new Set(), _phases: new Set() });

export class Actor extends ClientDocument {
  static documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_TOKEN;
  static defineSchema() {
    return {
      _id: id(),
      name: name(),
      ...subtype("Actor"),
      img: image((data) => this.implementation.getDefaultArtwork(data).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
      ...filed(),
    };
  }
  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name;
    return source;
  }

  get isToken() {
    return !!this.parent;
  }
  get token() {
    return this.parent;
  }
  get thumbnail() {
    return this.img;
  }
  get itemTypes() {
    return this.items.documentsByType;
  }
  get inCombat() {
    return !!game.combat?.getCombatantsByActor(this).length;
  }
  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  getRollData() {
    return this.system;
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  prepareData() {
    if (isV14()) this._phases = null;
    else resetEffects(this);
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }
  prepareBaseData() {
    if (isV14()) resetEffects(this);
  }
  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(...(isV14() ? ["initial"] : []));
  }

  applyActiveEffects(phase) {
    if (isV14() && !phase) deprecated("applyActiveEffects without a phase", "a phase");
    if (!this._phases) throw new Error("Actor#prepareBaseData must call super.");
    if (isV14() && phase === "initial") this.getRollData();
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects
      .flatMap((effect) => effect._changesIn(phase))
      .sort((a, b) => a.priority - b.priority);
    for (const { key, apply } of changes) mergeObject(this.overrides, expandObject({ [key]: apply(this) }));
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [this.token];
    const tokens = [scenes]
      .flat()
      .flatMap((scene) => [...scene.tokens, ...tokenCopies.filter(({ parent }) => parent === scene)]);
    return tokens.filter((token) => token.actorId === this.id && !this.pack && (!linked || token.actorLink));
  }
  getActiveTokens(linked = false, document = false) {
    if (!canvas.ready) return [];
    const tokens = this.getDependentTokens({ linked, scenes: canvas.scene }).filter(
      (token) => canvas.scene.tokens.get(token.id) === token,
    );
    return document ? tokens : tokens.map((token) => token.object);
  }
  async getTokenDocument(data = {}, context = {}) {
    const source = mergeObject({ ...this.prototypeToken.toObject(), actorId: this.id }, data);
    return new CONFIG.Token.documentClass(source, context);
  }

  /** A bar is held between 0 and its maximum. */
  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const held = getProperty(this.system, attribute);
    const current = isBar ? held.value : held;
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(wanted, 0, held.max) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => id),
        );
      return !!active;
    }
    if (active === false) return undefined;
    const Effect = CONFIG.ActiveEffect.documentClass;
    const effect = await Effect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.prototypeToken.texture.src === DEFAULT_TOKEN)
      this.updateSource({ "prototypeToken.texture.src": this.img });
  }
  _onUpdate(...args) {
    this._refreshTokenActors();
    super._onUpdate(...args);
  }
  _descendantsChanged(...args) {
    this._refreshTokenActors();
    super._descendantsChanged(...args);
  }
  _refreshTokenActors() {
    if (!this.isToken) for (const token of this.getDependentTokens()) token._refreshActor();
  }
}
