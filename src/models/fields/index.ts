import { WholeField } from "./typed";

export { formula, money, optionalSum, readTyped } from "./typed";

export const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } =
  foundry.data.fields;

/** Far beyond any number in play, and small enough that sums stay exact. */
export const HUGE = 1e9;

export function whole(initial = 0, min = -HUGE, max = HUGE) {
  return new WholeField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function count(initial = 0) {
  return whole(initial, 0);
}

/** A world time, which a calendar module may make very large. */
export function time() {
  return new NumberField({ required: true, nullable: false, initial: 0 });
}

export function optionalNumber() {
  return new NumberField({ required: true, nullable: true, initial: null });
}

export function text(initial = "") {
  return new StringField({ required: true, blank: true, initial });
}

export function flag(
  initial = false,
): foundry.data.fields.BooleanField<{ initial: boolean }, boolean, boolean, boolean> {
  return new BooleanField({ initial });
}

export function html() {
  return new HTMLField({ required: true, blank: true, initial: "" });
}

type Choice<Word extends string> = foundry.data.fields.StringField<
  { required: true; blank: boolean; initial: string; choices: string[] },
  Word,
  Word,
  Word
>;

export function choice<Word extends string>(words: readonly Word[], initial: NoInfer<Word>): Choice<Word> {
  return new StringField({ required: true, blank: false, initial, choices: [...words] });
}

export function optionalChoice<Word extends string>(words: readonly Word[]): Choice<Word | ""> {
  return new StringField({ required: true, blank: true, initial: "", choices: [...words] });
}

export function listOf<Schema extends foundry.data.fields.DataSchema>(
  schema: Schema,
): foundry.data.fields.ArrayField<foundry.data.fields.SchemaField<Schema>> {
  return new ArrayField<foundry.data.fields.SchemaField<Schema>>(new SchemaField<Schema>(schema));
}

/** Data that only our own code writes and reads, in a shape too loose for a schema. */
export function record<Shape extends Readonly<Record<string, unknown>>>() {
  return new ObjectField<{ required: true }, Shape, Shape, Shape>({ required: true });
}
