import * as f from "../../common/fields.js";
import { isV14, refuse } from "../../common/strict.js";
import { getProperty, setProperty } from "../../common/utils.js";
import { ClientDocument } from "./client-document.js";
import { common, flag, id, image, name, number, subtype, text } from "./fields.js";

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const OPERATIONS = {
  custom: (current) => current,
  multiply: (current, value) => current * value,
  add: (current, value) => (typeof current === "boolean" ? current || value : current + value),
  subtract: (current, value) => current - value,
  downgrade: (current, value) => (value < current ? value : current),
  upgrade: (current, value) => (value > current ? value : current),
  override: (current, value) => value,
};
const list = (fields) =>
  new f.ArrayField(new f.SchemaField({ key: text(), priority: number(null), ...fields }));
const numbers = (...keys) => Object.fromEntries(keys.map((key) => [key, number(null)]));

const fields13 = () => ({
  changes: list({ value: text(), mode: number(2) }),
  duration: new f.SchemaField({
    ...numbers("seconds", "rounds", "turns", "startTime", "startRound", "startTurn"),
    combat: id(),
  }),
  origin: text({ nullable: true, blank: false }),
});

const fields14 = () => ({
  system: new f.SchemaField({
    changes: list({
      value: new f.AnyField(),
      type: text({ initial: "add" }),
      phase: text({ initial: "initial" }),
    }),
  }),
  duration: new f.SchemaField({
    value: number(null),
    units: text({ initial: "seconds" }),
    expiry: text({ nullable: true, blank: false }),
    expired: flag(),
  }),
  start: new f.ObjectField({ nullable: true }),
  origin: new f.DocumentUUIDField(),
  showIcon: number(1),
});

function applyChange(actor, key, type, given) {
  const field = key.startsWith("system.") ? actor.system.schema?.getField(key.slice(7)) : undefined;
  const current = getProperty(actor, key);
  const cast = { number: Number, boolean: (value) => String(value) === "true" }[typeof current];
  const value = cast ? cast(given) : given;
  if (Number.isNaN(value)) return current;
  const result = current === undefined || current === null ? value : OPERATIONS[type](current, value);
  const cleaned = field ? field.clean(result) : result;
  setProperty(actor, key, cleaned);
  return cleaned;
}

export class ActiveEffect extends ClientDocument {
  static documentName = "ActiveEffect";
  static defineSchema() {
    return {
      _id: id(),
      name: name(),
      img: image(),
      ...subtype("ActiveEffect", "base"),
      ...(isV14() ? fields14() : fields13()),
      disabled: flag(),
      description: new f.HTMLField(),
      tint: text({ initial: "#ffffff" }),
      transfer: flag(true),
      statuses: new f.SetField(name()),
      sort: number(0),
      ...common(),
    };
  }

  static migrateData(source) {
    if (!isV14()) return super.migrateData(source);
    if (source.changes) {
      const changes = source.changes.map(({ mode = 2, ...change }) => ({ type: MODES[mode], ...change }));
      source.system = { ...source.system, changes };
      delete source.changes;
    }
    const units = ["seconds", "rounds", "turns"].find((key) => source.duration?.[key]);
    if (units) source.duration = { value: source.duration[units], units, expiry: "turnStart" };
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId, context) {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const statuses = [statusId, ...(status.statuses ?? [])];
    return new this({ ...status, name: game.i18n.localize(status.name), statuses }, context);
  }

  _initialize(options) {
    super._initialize(options);
    if (!isV14()) return;
    refuse(this, "ActiveEffect#", "changes", "system.changes");
    for (const change of this.system.changes) refuse(change, "change.", "mode", "type");
    refuse(
      this.duration,
      "duration.",
      "seconds rounds turns startTime startRound startTurn combat",
      "value and units",
    );
  }

  get isSuppressed() {
    return isV14() && this.duration.expired;
  }
  get active() {
    return !this.disabled && !this.isSuppressed;
  }
  get target() {
    return this.parent?.documentName === "Actor" ? this.parent : (this.parent?.parent ?? null);
  }
  get isTemporary() {
    const { value, seconds, rounds, turns } = this._source.duration;
    return !!(value || seconds || rounds || turns || this.statuses.size);
  }

  _changesIn(phase) {
    const due = (isV14() ? this.system : this).changes.filter(
      (change) => change.key && change.phase === phase,
    );
    return due.map(({ key, value, priority, ...change }) => {
      const type = change.type ?? MODES[change.mode];
      const rank = MODES.indexOf(type === "subtract" ? "add" : type);
      return { key, priority: priority ?? rank * 10, apply: (actor) => applyChange(actor, key, type, value) };
    });
  }
}
