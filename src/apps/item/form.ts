import { refuse } from "../../foundry/refusal";
import { settings } from "../../foundry/settings";
import { figure, t, tUnchecked } from "../../foundry/text";
import { ArrayField, HUGE, NumberField, SchemaField } from "../../models/fields";
import { cleanFormula } from "../../rules/common/formula";
import { formatMoney, parseMoney } from "../../rules/economy/money";

export interface Option {
  value: string;
  label: string;
  group?: string;
}

/** One field of the editor. `read` turns what was typed into what is stored, or refuses it. */
export interface Control {
  input: "text" | "area" | "select" | "checkbox";
  path: string;
  label: string;
  value: string;
  read(typed: string): unknown;
  /** Where `read`'s answer goes, if it is more than this field. */
  storeAt?: string;
  options?: Option[];
  placeholder?: string;
  hint?: string;
  size?: "wide" | "full";
}

export interface Row {
  path: string;
  blocks: Block[];
  sentence?: string;
}

export interface List {
  path: string;
  noun: "effect" | "modifier" | "knack" | "trapping";
  label: string;
  rows: Row[];
  blank: object;
}

export type Block = Control | List;

/** A field that does not apply is given as `false`. */
export function present<Thing>(...things: (Thing | false)[]): Thing[] {
  return things.filter((thing): thing is Thing => thing !== false);
}

export function optionsOf(words: readonly string[], group: string): Option[] {
  return words.map((value) => ({ value, label: capitalised(tUnchecked(`${group}.${value}`)) }));
}

export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase() + text.slice(1);
}

export function fieldLabel(name: string): string {
  return tUnchecked(`ItemSheet.field.${name}`);
}

function readWhole(typed: string, { min, max, initial }: { min: number; max: number; initial: unknown }) {
  const tidy = typed
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^([+-])\s+|[, ](?=\d{3}\b)/g, "$1");
  if (!tidy && initial === 0) return 0;
  const value = /^[+-]?\d+$/.test(tidy) ? Number(tidy) : NaN;
  if (value >= min && value <= max) return value || 0;
  return refuse("outOfBounds", { min: figure(min), max: max.toLocaleString("en-GB") });
}

/** Makes the controls for the stored data under one path. `name` is both the field and, by default, its label. */
export class Form {
  constructor(
    private readonly item: Item.Implementation,
    readonly path = "system",
    private readonly source: object = item.toObject(),
  ) {}

  at(name: string | number): Form {
    return new Form(this.item, `${this.path}.${name}`, this.source);
  }

  #stored(name: string): unknown {
    return foundry.utils.getProperty(this.source, `${this.path}.${name}`);
  }

  #control(input: Control["input"], name: string, label: string, read: Control["read"]): Control {
    const value = String(this.#stored(name) ?? "");
    return { input, path: `${this.path}.${name}`, label: fieldLabel(label), value, read };
  }

  #limits(name: string) {
    const { system } = this.item;
    let field: unknown = system instanceof foundry.abstract.TypeDataModel && system.schema;
    for (const step of `${this.path}.${name}`.split(".").slice(1)) {
      if (field instanceof ArrayField) field = field.element;
      else if (field instanceof SchemaField) field = field.get(step);
    }
    if (!(field instanceof NumberField)) throw new Error(`${this.path}.${name} is not a number field.`);
    return { min: field.min ?? -HUGE, max: field.max ?? HUGE, initial: field.initial };
  }

  text(name: string, label = name): Control {
    return { ...this.#control("text", name, label, (typed) => typed.trim()), size: "wide" };
  }

  area(name: string, label = name): Control {
    return { ...this.text(name, label), input: "area", size: "full" };
  }

  flag(name: string): Control {
    return { ...this.#control("checkbox", name, name, (typed) => typed === "true"), size: "wide" };
  }

  whole(name: string, label = name): Control {
    const limits = this.#limits(name);
    return this.#control("text", name, label, (typed) => readWhole(typed, limits));
  }

  /** A number whose 0 means that the rule does not apply, and is shown as an empty field. */
  optionalWhole(name: string): Control {
    const control = this.whole(name);
    return { ...control, value: control.value.replace(/^0$/, ""), placeholder: t("ItemSheet.none") };
  }

  money(name: string): Control {
    const read = (typed: string) => {
      const pence = typed.trim() ? parseMoney(typed) : 0;
      return pence < 0 ? refuse("negativePrice") : pence;
    };
    const value = formatMoney(Number(this.#stored(name)), settings.coinage());
    return { ...this.#control("text", name, name, read), value };
  }

  /** With no `blank` to say what leaving it empty means, it may not be left empty. */
  formula(name: string, label: string, references: readonly string[], blank?: string): Control {
    const read = (typed: string) => (blank && !typed.trim() ? "" : cleanFormula(typed, references));
    return { ...this.#control("text", name, label, read), placeholder: blank };
  }

  /** A stored word that is not on offer stays on the list, so that the control never shows something else. */
  choice(name: string, offered: Option[], { label = name, blank = "" } = {}): Control {
    const control = this.#control("select", name, label, (typed) => typed);
    const options = blank ? [{ value: "", label: blank }, ...offered] : [...offered];
    if (!options.some(({ value }) => value === control.value))
      options.unshift({ value: control.value, label: control.value });
    return { ...control, options };
  }

  list<Entry extends object>(
    name: string,
    about: Pick<List, "noun" | "label"> & { blank: Partial<Entry> },
    entries: readonly Entry[],
    rowOf: (form: Form, entry: Entry) => Omit<Row, "path">,
  ): List {
    const rows = entries.map((entry, index) => {
      const form = this.at(name).at(index);
      return { path: form.path, ...rowOf(form, entry) };
    });
    return { ...about, path: `${this.path}.${name}`, rows };
  }
}
