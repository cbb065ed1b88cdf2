import { html } from "../dom.js";
import { DialogV2 } from "./dialog.js";

export async function createDialog(
  cls,
  data = {},
  operation = {},
  { types = cls.TYPES ?? [], ...dialog } = {},
) {
  const label = (type) => game.i18n.localize(`TYPES.${cls.documentName}.${type}`);
  const options = types
    .toSorted((a, b) => label(a).localeCompare(label(b)))
    .map((type) => html`<option value="${type}" ${type === data.type && "selected"}>${label(type)}</option>`);
  const answer = await DialogV2.input({
    window: { title: `Create ${cls.documentName}` },
    content: String(
      html`<label class="form-group"
          ><span>Name</span><input type="text" name="name" value="${data.name}" autofocus
        /></label>
        ${
          options.length > 0 &&
          html`<label class="form-group"
            ><span>Type</span
            ><select name="type">
              ${options}
            </select></label
          >`
        }`,
    ),
    ok: { label: `Create ${cls.documentName}` },
    ...dialog,
  });
  if (!answer) return null;
  const name = answer.name.trim() || cls.defaultName({ type: answer.type, parent: operation.parent });
  return cls.create({ ...data, ...answer, name }, { renderSheet: true, ...operation });
}

export function deleteDialog(document, options = {}, operation = {}) {
  return DialogV2.confirm({
    window: { title: `Delete ${document.documentName}` },
    content: String(html`<p>Delete <strong>${document.name}</strong> for good?</p>`),
    yes: { callback: () => document.delete(operation) },
    ...options,
  });
}

/** Stands where Foundry's file picker would. */
export async function askForImage(current) {
  const content = String(
    html`<label class="form-group"
      ><span>Path</span><input type="text" name="file" value="${current}"
    /></label>`,
  );
  return (await DialogV2.input({ window: { title: "Choose an Image" }, content }))?.file;
}
