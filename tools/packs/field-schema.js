import { foundry } from "../../tests/host/common/index.js";

const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** An object with these fields and no others. */
export const record = (properties, required) => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});

export const list = (items) => ({ type: "array", items });

function choicesOf(field) {
  const choices = typeof field.choices === "function" ? field.choices() : field.choices;
  if (!choices) return undefined;
  const asValue = field instanceof NumberField ? Number : String;
  const values = Array.isArray(choices) ? choices : Object.keys(choices).map(asValue);
  return [...new Set([...values, ...(field.blank ? [""] : []), ...(field.nullable ? [null] : [])])];
}

function shapeOf(field, inner) {
  if (field instanceof SchemaField) return record(mapValues(field.fields, inner));
  if (field instanceof ArrayField) return list(inner(field.element));
  if (field instanceof ObjectField)
    return { type: "object", additionalProperties: field.element && inner(field.element) };
  if (field instanceof BooleanField) return { type: "boolean" };
  if (field instanceof StringField) return { type: "string", enum: choicesOf(field) };
  if (field instanceof NumberField) {
    const type = field.integer ? "integer" : "number";
    return { type, minimum: field.min, maximum: field.max, enum: choicesOf(field) };
  }
  return field.types ? { anyOf: Object.values(field.types).map(inner) } : {};
}

/** Turns data fields into JSON Schema. Objects and choices go into `definitions`, each of them once. */
export class FieldSchemas {
  definitions = {};
  #names = new Map();

  of(field, name = field.name) {
    const shape = shapeOf(field, (inner) => this.of(inner, inner === field.element ? name : inner.name));
    if (field.nullable && shape.type) shape.type = [shape.type, "null"];
    if (shape.properties || shape.enum) return this.define(name, shape);
    return { ...shape, default: typeof field.initial === "function" ? undefined : field.initial };
  }

  define(name, shape) {
    const text = JSON.stringify(shape);
    if (!this.#names.has(text)) {
      let free = name;
      for (let count = 2; free in this.definitions; count++) free = `${name}${count}`;
      this.#names.set(text, free);
      this.definitions[free] = shape;
    }
    return { $ref: `#/definitions/${this.#names.get(text)}` };
  }
}
