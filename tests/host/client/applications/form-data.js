function valueOf(input) {
  const type = input.dataset.dtype ?? (["number", "range"].includes(input.type) ? "Number" : "String");
  const cast = (text) => {
    if (type === "Number") return text === "" ? null : Number(text);
    if (type === "Boolean") return text === "true";
    return type === "JSON" ? JSON.parse(text) : text;
  };
  if (input.type === "checkbox" && !input.hasAttribute("value")) return input.checked;
  if (["checkbox", "radio"].includes(input.type)) return input.checked ? cast(input.value) : null;
  return input.type === "select-multiple"
    ? [...input.selectedOptions].map(({ value }) => cast(value))
    : cast(input.value);
}

export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const counts = (input) =>
      input.name &&
      !input.matches("button, fieldset") &&
      (disabled || !input.matches(":disabled")) &&
      (readonly || !input.readOnly);
    const inputs = [...form.elements].filter(counts);
    for (const name of new Set(inputs.map((input) => input.name))) {
      const group = inputs.filter((input) => input.name === name);
      if (group[0].type === "radio")
        this.set(name, valueOf(group.find(({ checked }) => checked) ?? group[0]));
      else this.set(name, group.length > 1 ? group.map(valueOf) : valueOf(group[0]));
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.set(image.dataset.edit, image.getAttribute("src"));
  }
  set(name, value) {
    this.object[name] = value;
    super.set(name, Array.isArray(value) ? JSON.stringify(value) : value);
  }
}
