import { deepClone } from "./utils.js";

export class DataModelValidationError extends Error {}

export class DataField {
  constructor(options = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(this.constructor._defaults)) {
      this[key] = key in options ? options[key] : fallback;
    }
  }
  static get _defaults() {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
    };
  }
  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }
  getInitialValue(source) {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }
  _emptyValue() {
    return this.nullable ? null : undefined;
  }
  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), options);
  }
  _cast(value) {
    return value;
  }
  _cleanType(value) {
    return value;
  }
  _validateType() {}
  /** Gives the failure, or nothing if the value is valid. */
  validate(value, options = {}) {
    try {
      this._check(value, options);
    } catch (failure) {
      return failure;
    }
  }
  _check(value, options) {
    try {
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null || value === undefined) return;
      this._validateType(value, options);
      if (this.options.validate?.(value, options) === false) {
        throw new Error(this.options.validationError ?? "is not a valid value");
      }
    } catch (error) {
      if (error instanceof DataModelValidationError) throw error;
      throw new DataModelValidationError(
        `${this.fieldPath}: ${error.message} (got ${JSON.stringify(value)})`,
      );
    }
  }
  _checkChoice(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices || (Array.isArray(choices) ? choices.includes(value) : String(value) in choices)) return;
    throw new Error("is not a valid choice");
  }
  initialize(value) {
    return value;
  }
  toObject(value) {
    return value;
  }
  /** The field that holds `key` within this one. */
  _child() {}
}
