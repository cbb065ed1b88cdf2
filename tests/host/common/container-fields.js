import { DataField, DataModelValidationError } from "./field.js";
import { isPlain } from "./utils.js";
import { ObjectField } from "./value-fields.js";

const mapValues = (object, change) =>
  object && Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

function adopt(parent, name, field) {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
  if (field.parent)
    throw new Error(`The "${field.fieldPath}" field already has a parent and may not be reused.`);
  return Object.assign(field, { parent, name });
}

export class SchemaField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  constructor(fields, options) {
    super(options);
    this.fields = mapValues(fields, (field, name) => adopt(this, name, field));
  }
  *[Symbol.iterator]() {
    yield* this.values();
  }
  keys() {
    return Object.keys(this.fields);
  }
  values() {
    return Object.values(this.fields);
  }
  entries() {
    return Object.entries(this.fields);
  }
  has(name) {
    return Object.hasOwn(this.fields, name);
  }
  get(name) {
    return this.has(name) ? this.fields[name] : undefined;
  }
  _child(name) {
    return this.get(name);
  }
  getField(path) {
    return (Array.isArray(path) ? path : path.split(".")).reduce((field, key) => field?._child(key), this);
  }
  _emptyValue() {
    return {};
  }
  _cast(value) {
    return value.toObject?.() ?? (isPlain(value) ? value : {});
  }
  _cleanType(data, options) {
    const inner = { ...options, source: options.source ?? data };
    for (const key of Object.keys(data)) {
      if (this.has(key)) continue;
      // Foundry drops the key without a word, and what was meant to be saved is lost.
      if (options.rejectUnknown) {
        throw new DataModelValidationError(`${this.fieldPath || "The schema"} has no field "${key}".`);
      }
      delete data[key];
    }
    for (const [name, field] of this.entries()) {
      if (options.partial && !(name in data)) continue;
      const value = field.clean(data[name], inner);
      if (value === undefined) delete data[name];
      else data[name] = value;
    }
    return data;
  }
  _validateType(data, options) {
    if (!isPlain(data)) throw new Error("must be an object");
    const inner = { ...options, source: options.source ?? data };
    for (const [name, field] of this.entries()) {
      if (!options.partial || name in data) field._check(data[name], inner);
    }
  }
  initialize(value, model) {
    return value && mapValues(this.fields, (field, name) => field.initialize(value[name], model));
  }
  toObject(value) {
    return value && mapValues(this.fields, (field, name) => field.toObject(value[name]));
  }
}

export class ArrayField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }
  constructor(element, options) {
    super(options);
    this.element = adopt(this, "element", element);
  }
  _emptyValue() {
    return [];
  }
  _child() {
    return this.element;
  }
  // Keys such as "list.0.x" rebuild the array from only what was submitted.
  _cast(value) {
    if (!isPlain(value)) return value instanceof Set || Array.isArray(value) ? [...value] : [value];
    const list = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[key] = entry;
    return [...list];
  }
  _cleanType(list, options) {
    return list.map((entry) => this.element.clean(entry, { ...options, partial: false }));
  }
  _validateType(list, options) {
    if (!Array.isArray(list)) throw new Error("must be an Array");
    if (list.length < this.min || list.length > this.max) throw new Error("has the wrong number of elements");
    for (const entry of list) this.element._check(entry, { ...options, partial: false });
  }
  initialize(list, model) {
    return list && list.map((entry) => this.element.initialize(entry, model));
  }
  toObject(list) {
    return list && Array.from(list, (entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  initialize(list, model) {
    return list && new Set(super.initialize(list, model));
  }
}

export class TypedObjectField extends ObjectField {
  static get _defaults() {
    return { ...super._defaults, validateKey: undefined };
  }
  constructor(element, options) {
    super(options);
    this.element = adopt(this, "element", element);
  }
  _child() {
    return this.element;
  }
  _cleanType(data, options) {
    for (const key of Object.keys(data)) {
      if (this.validateKey?.(key) === false) delete data[key];
      else data[key] = this.element.clean(data[key], options);
    }
    return data;
  }
  _validateType(data, options) {
    super._validateType(data);
    for (const entry of Object.values(data)) this.element._check(entry, options);
  }
  initialize(data, model) {
    return mapValues(data, (entry) => this.element.initialize(entry, model));
  }
  toObject(data) {
    return mapValues(data, (entry) => this.element.toObject(entry));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options) {
    super(model.defineSchema(), options);
    this.model = model;
  }
  initialize(value, parent) {
    return value && new this.model(value, { parent, shared: true });
  }
}
