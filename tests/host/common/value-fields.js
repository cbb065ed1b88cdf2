import { DataField } from "./field.js";
import { deepClone, isPlain } from "./utils.js";

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }
  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }
  constructor(options = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }
  // Reports differ on null in a field that is not nullable. Here it stays, and fails validation.
  clean(value, options) {
    return value === null || (value === "" && this.nullable) ? null : super.clean(value, options);
  }
  _cast(value) {
    return Number(value);
  }
  _cleanType(value) {
    if (this.integer) value = Math.round(value);
    if (this.step) value = Number((Math.round(value / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(value, this.min ?? -Infinity), this.max ?? Infinity);
  }
  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < this.min || value > this.max) throw new Error("is out of range");
    this._checkChoice(value);
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }
  constructor(options = {}) {
    super(options);
    if (this.choices)
      Object.assign(this, { blank: options.blank ?? false, nullable: options.nullable ?? false });
  }
  _emptyValue() {
    return this.blank ? "" : super._emptyValue();
  }
  clean(value, options) {
    if (typeof value === "string" && this.trim) value = value.trim();
    return value === "" && !this.blank && this.nullable ? null : super.clean(value, options);
  }
  _cast(value) {
    return String(value);
  }
  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value === "") return;
    this._checkChoice(value);
    this._checkText(value);
  }
  _checkText() {}
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

const EXTENSIONS = {
  IMAGE: "apng avif bmp gif jpeg jpg png svg tiff webp",
  VIDEO: "m4v mp4 ogv webm",
  AUDIO: "aac flac m4a mid mp3 ogg opus wav webm",
};

export class FilePathField extends StringField {
  static get _defaults() {
    return { ...super._defaults, categories: [], base64: false, nullable: true, blank: false, initial: null };
  }
  constructor(options) {
    super(options);
    if (!this.categories.length) throw new Error("A FilePathField needs at least one file category.");
  }
  _checkText(value) {
    const extension = value.split("?")[0].split(".").pop().toLowerCase();
    if (this.categories.some((category) => EXTENSIONS[category].split(" ").includes(extension))) return;
    throw new Error("does not have a valid file extension");
  }
}

export class DocumentUUIDField extends StringField {
  static get _defaults() {
    const own = {
      required: true,
      blank: false,
      nullable: true,
      initial: null,
      type: undefined,
      embedded: undefined,
    };
    return { ...super._defaults, ...own };
  }
  _checkText(value) {
    const path = value.replace(/^Compendium\.[\w-]+\.[\w-]+\./, "");
    if (!/^([A-Z][A-Za-z]+\.[A-Za-z0-9]{16}(\.|$))+$/.test(path)) throw new Error("must be a valid UUID");
    const parts = path.split(".");
    if (this.type && parts.at(-2) !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded === parts.length <= 2)
      throw new Error(`must ${this.embedded ? "" : "not "}be embedded`);
  }
}

export class DocumentIdField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }
  _cast(value) {
    return String(value._id ?? value);
  }
  _checkText(value) {
    if (!/^[A-Za-z0-9]{16}$/.test(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class AnyField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true };
  }
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  _emptyValue() {
    return this.nullable ? null : {};
  }
  _cast(value) {
    return value.toObject?.() ?? (isPlain(value) ? value : {});
  }
  _validateType(value) {
    if (!isPlain(value)) throw new Error("must be an object");
  }
  initialize(value) {
    return deepClone(value);
  }
  toObject(value) {
    return deepClone(value);
  }
  _child() {
    return this;
  }
}
