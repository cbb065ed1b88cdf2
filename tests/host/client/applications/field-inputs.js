import { BooleanField, DataField, HTMLField, NumberField, StringField } from "../../common/fields.js";
import { unimplemented } from "../../common/strict.js";
import { createCheckboxInput, createFormGroup, createNumberInput, createProseMirror } from "./form-fields.js";
import {
  createSelectInput,
  createTextareaInput,
  createTextInput,
  setInputAttributes,
} from "./form-fields.js";

/** `foundry.applications.fields`. */
export const FIELD_HELPERS = {
  createCheckboxInput,
  createFormGroup,
  createNumberInput,
  createSelectInput,
  createTextareaInput,
  createTextInput,
  setInputAttributes,
};

/** Nothing, for a field with no choices. Whether given `options` get a blank one unasked is not known, so they do. */
function selectFor(field, config) {
  const given = config.options ?? config.choices ?? field.choices;
  if (!given) return undefined;
  const listed = typeof given === "function" ? given() : given;
  const areWords = Array.isArray(listed) && typeof listed[0] !== "object";
  const options = areWords ? Object.fromEntries(listed.map((word) => [word, word])) : listed;
  const blank = config.blank ?? (field.blank || !field.required ? "" : undefined);
  return createSelectInput({ ...config, options, blank });
}

/** The half of the data fields that needs a page. */
export function teachFieldsToDraw() {
  Object.assign(DataField.prototype, {
    toInput(config = {}) {
      const named = { name: this.fieldPath, ...config };
      return named.input ? named.input(this, named) : this._toInput(named);
    },
    _toInput() {
      return unimplemented(`an input for ${this.constructor.name}`);
    },
    toFormGroup(group = {}, input = {}) {
      if (group.widget) return group.widget(this, group, input);
      return createFormGroup({
        ...group,
        label: group.label ?? (this.label || this.fieldPath),
        hint: group.hint ?? this.hint,
        input: group.input ?? this.toInput(input),
      });
    },
  });
  BooleanField.prototype._toInput = createCheckboxInput;
  NumberField.prototype._toInput = function (config) {
    const limits = { min: this.min, max: this.max, step: this.step ?? (this.integer ? 1 : undefined) };
    const select = selectFor(this, { ...config, dataset: { dtype: "Number", ...config.dataset } });
    return select ?? createNumberInput({ ...limits, ...config });
  };
  StringField.prototype._toInput = function (config) {
    const create = {
      input: createTextInput,
      textarea: createTextareaInput,
      "prose-mirror": createProseMirror,
    };
    return selectFor(this, config) ?? create[config.elementType ?? "input"](config);
  };
  HTMLField.prototype._toInput = function (config) {
    return StringField.prototype._toInput.call(this, { elementType: "prose-mirror", ...config });
  };
}
