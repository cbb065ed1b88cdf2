import { applyChanges, changesBetween, readOperators, showOperators } from "./changes.js";
import { SchemaField } from "./container-fields.js";
import { deepClone, expandObject } from "./utils.js";

const schemas = new WeakMap();

export class DataModel {
  /** `shared` is the stand-in's own: the data is part of a parent's source, and is clean already. */
  constructor(data = {}, { parent = null, strict = true, shared = false, ...options } = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    this._configure(options);
    const source = shared ? data : this._initializeSource(data, options);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    if (!shared) this.validate({ strict });
    this._initialize(options);
  }

  static LOCALIZATION_PREFIXES = [];
  static defineSchema() {
    throw new Error(`${this.name} must define its schema.`);
  }
  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }
  get schema() {
    return this.constructor.schema;
  }
  get invalid() {
    return !this.validate({ strict: false });
  }

  static migrateData(source) {
    return source;
  }
  static migrateDataSafe(source) {
    if (this.migrateData(source) !== source)
      throw new Error(`${this.name}.migrateData must return its argument.`);
    return source;
  }
  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, options);
  }
  static validateJoint() {}
  static fromSource(source, context) {
    return new this(source, { strict: false, ...context });
  }
  static fromJSON(json) {
    return this.fromSource(JSON.parse(json));
  }

  _configure() {}
  _initializeSource(data) {
    const source = data instanceof DataModel ? data.toObject() : expandObject(data);
    return this.constructor.cleanData(this.constructor.migrateDataSafe(source));
  }
  _initialize() {
    for (const [name, field] of this.schema.entries())
      this[name] = field.initialize(this._source[name], this);
  }
  reset() {
    this._initialize();
  }

  validate({ changes, strict = true } = {}) {
    const failure = this.schema.validate(changes ?? this._source, { partial: !!changes });
    if (failure && strict) throw failure;
    if (!failure && !changes) this.constructor.validateJoint(this._source);
    return !failure;
  }

  /** The names of the fields that hold embedded documents. */
  get _embedded() {
    return [];
  }
  _migrateChanges(changes) {
    this.constructor.migrateDataSafe(changes);
  }

  /** The source as it would be after the changes, cleaned and validated, and how it would differ. */
  _preview(changes, { recursive = true, diff = true } = {}) {
    const given = readOperators(expandObject(changes));
    this._migrateChanges(given);
    const next = deepClone(this._source);
    if (recursive) applyChanges(next, given, this._embedded);
    else Object.assign(next, given);
    this.constructor.cleanData(next, { rejectUnknown: true });
    this.schema._check(next, {});
    this.constructor.validateJoint(next);
    return { next, difference: changesBetween(this._source, next, diff ? {} : given) };
  }

  updateSource(changes = {}, options = {}) {
    const { difference } = this._preview(changes, options);
    if (!options.dryRun) {
      applyChanges(this._source, difference);
      this._initialize();
    }
    return showOperators(difference);
  }

  clone(changes = {}, context = {}) {
    return new this.constructor(this._preview(changes).next, { parent: this.parent, ...context });
  }
  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }
  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static get schema() {
    return Object.assign(super.schema, { name: "system" });
  }
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
