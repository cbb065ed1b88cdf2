import { unimplemented } from "../../common/strict.js";
import { html } from "../dom.js";
import { attributes, optionList } from "./form-fields.js";

const safe = (markup) => new Handlebars.SafeString(String(markup));

function checkedField(field) {
  if (field instanceof foundry.data.fields.DataField) return field;
  throw new Error("formInput and formGroup must be given a data field.");
}

function formInput(field, { hash }) {
  const input = checkedField(field).toInput(hash);
  return safe((input.nodeType ? [input] : [...input]).map(({ outerHTML }) => outerHTML).join(""));
}

function formGroup(
  field,
  { hash: { label, hint, rootId, stacked, units, hidden, widget, classes, ...input } },
) {
  const group = { label, hint, rootId, stacked, units, hidden, widget, localize: input.localize };
  // Only a plain string is known to be taken as classes.
  group.classes = typeof classes === "string" ? classes.split(" ") : [];
  return safe(checkedField(field).toFormGroup(group, input).outerHTML);
}

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  const number = parseFloat(value);
  return (sign && number >= 0 ? "+" : "") + number.toFixed(decimals);
}

/** Core's helpers. `lte` is unconfirmed, and so is left out. */
export const HELPERS = {
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...values) => safe(values.slice(0, -1).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  localize(given, { hash }) {
    const key = given instanceof Handlebars.SafeString ? given.toString() : given;
    return Object.keys(hash).length ? game.i18n.format(key, hash) : game.i18n.localize(key);
  },
  numberFormat,
  numberInput: (value, { hash }) => safe(html`<input type="number" ${attributes({ value, ...hash })} />`),
  selectOptions: (choices, { hash }) => safe(optionList(choices, hash)),
  formInput,
  formGroup,
  editor: () => unimplemented("the editor helper"),
  radioBoxes: () => unimplemented("the radioBoxes helper"),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
};
