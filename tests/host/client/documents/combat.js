import { refuse } from "../../common/strict.js";
import { DialogV2 } from "../applications/dialog.js";
import { Hooks } from "../hooks.js";
import { ClientDocument } from "./client-document.js";
import {
  common,
  EmbeddedCollectionField,
  flag,
  ForeignDocumentField,
  id,
  number,
  subtype,
} from "./fields.js";
import { rollInitiative } from "./initiative.js";
import { fireTurnEvents } from "./turn-events.js";

export class Combat extends ClientDocument {
  static documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";
  static defineSchema() {
    return {
      _id: id(),
      ...subtype("Combat", "base"),
      scene: new ForeignDocumentField("scenes"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
      sort: number(0),
      ...common(),
    };
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get nextCombatant() {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }
  get started() {
    return this.round > 0;
  }
  get visible() {
    return true;
  }
  get isActive() {
    return this.active && (this.scene?.isView ?? true);
  }
  get isView() {
    return game.combat === this;
  }
  get settings() {
    return game.settings.get("core", Combat.CONFIG_SETTING);
  }

  /** The order is worked out again only when the combatants change. */
  prepareDerivedData() {
    if (!this.turns) this.setupTurns();
  }
  setupTurns() {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current ??= this._getCurrentState();
    this.previous ??= this.current;
    return this.turns;
  }
  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }
  _getCurrentState(combatant = this.combatant) {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }
  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }
  getTimeDelta(fromRound, fromTurn, toRound, toTurn) {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  async _go(hook, round, turn, direction) {
    const data = { round, turn };
    const options = {
      direction,
      worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) },
    };
    Hooks.callAll(hook, this, data, options);
    await this.update(data, options);
    return this;
  }
  _mayAct(combatant) {
    return !(this.settings.skipDefeated && combatant.isDefeated);
  }
  async activate() {
    const others = game.combats.filter((other) => other.active && other !== this);
    await this.constructor.updateDocuments([
      ...others.map(({ _id }) => ({ _id, active: false })),
      { _id: this.id, active: true },
    ]);
    return this;
  }
  async startCombat() {
    const data = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, data);
    await this.update(data);
    return this;
  }
  async nextRound() {
    const first = Math.max(
      this.turns.findIndex((one) => this._mayAct(one)),
      0,
    );
    return this._go(
      "combatRound",
      this.round + 1,
      this.turn === null || !this.turns.length ? null : first,
      1,
    );
  }
  async previousRound() {
    if (!this.started) return this;
    const noTurn = this.round === 1 || this.turn === null || !this.turns.length;
    return this._go("combatRound", this.round - 1, noTurn ? null : this.turns.length - 1, -1);
  }
  async nextTurn() {
    const next = this.turns.findIndex((one, at) => at > (this.turn ?? -1) && this._mayAct(one));
    return !this.started || next < 0 ? this.nextRound() : this._go("combatTurn", this.round, next, 1);
  }
  async previousTurn() {
    if (!this.started) return this;
    const previous = this.turns.findLastIndex(
      (one, at) => at < (this.turn ?? this.turns.length) && this._mayAct(one),
    );
    return previous < 0 ? this.previousRound() : this._go("combatTurn", this.round, previous, -1);
  }
  async endCombat() {
    const content = "<p>End this encounter and empty the tracker?</p>";
    await DialogV2.confirm({
      window: { title: "End Encounter" },
      content,
      yes: { callback: () => this.delete() },
      modal: true,
    });
    return this;
  }

  rollInitiative(ids, options) {
    return rollInitiative(this, ids, options);
  }
  _rollThose(test, options) {
    const waiting = this.combatants.filter((one) => one.isOwner && one.initiative === null && test(one));
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }
  async rollAll(options) {
    return this._rollThose(() => true, options);
  }
  async rollNPC(options) {
    return this._rollThose((one) => one.isNPC, options);
  }
  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }
  async resetAll() {
    const combatants = this.combatants.map(({ _id }) => ({ _id, initiative: null }));
    await this.update({ turn: this.started ? 0 : null, combatants }, { turnEvents: false });
    return this;
  }

  _onUpdate(changed, options, userId) {
    if ("combatants" in changed) this.setupTurns();
    this._noteState(options);
    super._onUpdate(changed, options, userId);
  }
  _descendantsChanged(collection, options) {
    if (typeof options.combatTurn === "number") this.turn = this._source.turn = options.combatTurn;
    this.setupTurns();
    this._noteState(options);
    super._descendantsChanged(collection, options);
  }
  _noteState({ turnEvents }) {
    const state = this._getCurrentState();
    if (foundry.utils.objectsEqual(state, this.current)) return;
    [this.previous, this.current] = [this.current, state];
    if (turnEvents !== false) this._manageTurnEvents();
  }
  async _manageTurnEvents() {
    if (!this.started) return;
    const { previous, current } = this;
    if (game.user.isActiveGM) await fireTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }
  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
}
refuse(Combat.prototype, "Combat#", "groups");
