import { unimplemented } from "../../common/strict.js";
import { html, raw } from "../dom.js";

const safe = (markup) => new Handlebars.SafeString(String(markup));
const attributes = (hash) =>
  Object.entries(hash).map(([key, value]) =>
    value === true ? html` ${key}` : ![false, null, undefined].includes(value) && html` ${key}="${value}"`,
  );

/** An array with no `valueAttr` gives its indices as the values. */
function optionList(choices, { selected, blank, sort, localize, valueAttr, labelAttr = "label" }) {
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const options = Object.entries(choices instanceof Set ? [...choices] : choices).map(([key, entry]) => {
    const isObject = typeof entry === "object";
    const label = String(isObject ? entry[labelAttr] : entry);
    const value = isObject ? (entry[valueAttr ?? "value"] ?? key) : key;
    return {
      value,
      label: localize ? game.i18n.localize(label) : label,
      disabled: entry.disabled,
      group: entry.group,
    };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string")
    options.unshift({ value: "", label: localize ? game.i18n.localize(blank) : blank });
  const one = ({ value, label, disabled }) =>
    html`<option${attributes({ value, disabled, selected: chosen.includes(String(value)) })}>${label}</option>`;
  const groups = [...new Set(options.map(({ group }) => group))];
  return html`${groups.map((name) => {
    const members = options.filter(({ group }) => group === name).map(one);
    return name
      ? html`<optgroup label="${localize ? game.i18n.localize(name) : name}">${members}</optgroup>`
      : members;
  })}`;
}

function fieldInput(field, hash) {
  const { fields } = foundry.data;
  if (!(field instanceof fields.DataField))
    throw new Error("formInput and formGroup must be given a data field.");
  const {
    name = field.fieldPath,
    value,
    id,
    disabled,
    readonly,
    placeholder,
    choices = hash.options ?? field.choices,
  } = hash;
  const shared = attributes({ name, id, disabled, readonly, placeholder });
  if (choices) {
    const given = typeof choices === "function" ? choices() : choices;
    const listed =
      Array.isArray(given) && typeof given[0] !== "object"
        ? Object.fromEntries(given.map((one) => [one, one]))
        : given;
    const blank = field.blank || !field.required ? "" : undefined;
    return html`<select${shared}>${optionList(listed, { blank, ...hash, selected: value })}</select>`;
  }
  if (field instanceof fields.BooleanField)
    return html`<input type="checkbox" ${shared}${attributes({ checked: !!value })} />`;
  if (field instanceof fields.HTMLField) {
    return html`<prose-mirror${shared}${attributes({ value, toggled: hash.toggled })}>${raw(hash.enriched ?? "")}</prose-mirror>`;
  }
  if (field instanceof fields.NumberField) {
    const step = field.step ?? (field.integer ? 1 : "any");
    return html`<input
      type="number"
      ${shared}${attributes({ value, min: field.min, max: field.max, step })}
    />`;
  }
  if (field instanceof fields.StringField)
    return html`<input type="text" ${shared}${attributes({ value })} />`;
  return unimplemented(`an input for ${field.constructor.name}`);
}

function formGroup(field, { hash }) {
  const id = hash.id ?? (hash.rootId && `${hash.rootId}-${hash.name ?? field.fieldPath}`);
  const input = fieldInput(field, { ...hash, id });
  const [label, hint] = [hash.label ?? (field.label || field.fieldPath), hash.hint ?? field.hint].map(
    (words) => (hash.localize ? game.i18n.localize(words) : words),
  );
  return safe(html`<div class="form-group ${hash.stacked && "stacked"} ${hash.classes}">
    <label${attributes({ for: id })}>${label}</label><div class="form-fields">${input}</div>
    ${hint && html`<p class="hint">${hint}</p>`}
  </div>`);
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
  formInput: (field, { hash }) => safe(fieldInput(field, hash)),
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
