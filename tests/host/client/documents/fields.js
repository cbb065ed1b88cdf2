import { Collection } from "../../common/collection.js";
import { subtypesOf } from "../../common/document-types.js";
import * as f from "../../common/fields.js";
import { release } from "../../common/strict.js";
import { randomID } from "../../common/utils.js";

export const modelFor = (documentName, type) => CONFIG[documentName].dataModels?.[type];

/** Stores an id, and reads as the document. */
export class ForeignDocumentField extends f.DocumentIdField {
  constructor(collection, options) {
    super(options);
    this.collection = collection;
  }
  find(id, owner) {
    const inPack = owner.pack && this.collection === "folders";
    return (inPack ? owner.compendium.folders : game[this.collection])?.get(id) ?? null;
  }
}

export class TypeDataField extends f.ObjectField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }
  _cleanType(value, { source, ...options }) {
    return modelFor(this.documentName, source.type)?.cleanData(value, options) ?? value;
  }
  _validateType(value, { source, ...options }) {
    const model = modelFor(this.documentName, source.type);
    model?.schema._check(value, options);
    if (!options.partial) model?.validateJoint(value);
  }
  initialize(value, parent) {
    const { type } = parent._source;
    const Model = modelFor(this.documentName, type);
    if (!Model && game.system.documentTypes?.[this.documentName]?.[type]) {
      throw new Error(`CONFIG.${this.documentName}.dataModels.${type} was not set during init.`);
    }
    return Model ? new Model(value, { parent, shared: true }) : super.initialize(value);
  }
  toObject(value) {
    return value.toObject?.(false) ?? super.toObject(value);
  }
}

class EmbeddedCollection extends Collection {
  invalidDocumentIds = new Set();
  get documentsByType() {
    const types = game.documentTypes[this.documentName];
    return Object.fromEntries(types.map((type) => [type, this.filter((entry) => entry.type === type)]));
  }
  toObject(source = true) {
    return this.map((entry) => entry.toObject(source));
  }
}

export class EmbeddedCollectionField extends f.DataField {
  constructor(documentName) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }
  get model() {
    return CONFIG[this.documentName].documentClass;
  }
  _cleanType(list, options) {
    return Array.from(list, (entry) => {
      const data = this.model.cleanData(entry, { ...options, source: undefined });
      data._id ??= randomID();
      return data;
    });
  }
  _validateType(list) {
    for (const entry of list) this.model.schema._check(entry, {});
  }
  /** Documents keep their identity from one initialisation to the next. */
  initialize(list, parent) {
    const collection =
      parent[this.name] ?? Object.assign(new EmbeddedCollection(), { documentName: this.documentName });
    const before = new Map(collection.entries());
    collection.clear();
    for (const source of list) {
      const known = before.get(source._id);
      if (known) Object.assign(known, { _source: source })._initialize({ byParent: true });
      collection.set(source._id, known ?? new this.model(source, { parent, shared: true, byParent: true }));
    }
    return collection;
  }
  toObject(collection) {
    return collection.toObject(false);
  }
}

export const id = () => new f.DocumentIdField();
export const name = () => new f.StringField({ required: true, blank: false });
export const text = (options) => new f.StringField({ required: true, ...options });
export const flag = (initial = false) => new f.BooleanField({ initial });
export const number = (initial, options) =>
  new f.NumberField({ required: true, nullable: initial === null, initial, ...options });
export const image = (initial = null) => new f.FilePathField({ categories: ["IMAGE"], initial });
export const ownership = (level = 0) => new f.ObjectField({ initial: { default: level } });

export const subtype = (documentName, initial) => ({
  type: text({ initial, choices: () => subtypesOf(documentName, game.system) }),
  system: new TypeDataField(documentName),
});

export const common = () => ({
  flags: new f.ObjectField(),
  _stats: new f.SchemaField({
    coreVersion: text({ nullable: true, initial: () => release.version }),
    systemId: text({ nullable: true, initial: null }),
    systemVersion: text({ nullable: true, initial: null }),
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: id(),
    compendiumSource: new f.DocumentUUIDField(),
    duplicateSource: new f.DocumentUUIDField(),
    exportSource: new f.ObjectField({ nullable: true }),
  }),
});

/** The fields of anything listed in a directory. */
export const filed = () => ({
  folder: new ForeignDocumentField("folders"),
  sort: number(0),
  ownership: ownership(),
  ...common(),
});
