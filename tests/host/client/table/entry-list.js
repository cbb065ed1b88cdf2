import { setDragData } from "../applications/drag-drop.js";
import { html } from "../dom.js";

const inOrder = (list) => list.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));

/** Documents or index entries, in their folders. */
export function entryList(entries, folders, within = null) {
  const here = (one) =>
    (folders.find(({ id }) => id === (one.folder?.id ?? one.folder))?.id ?? null) === within;
  const folderRow = ({ id, name }) =>
    html`<li class="directory-item folder" data-folder-id="${id}">
      <details open>
        <summary class="folder-header">${name}</summary>
        <ol class="subdirectory plain">
          ${entryList(entries, folders, id)}
        </ol>
      </details>
    </li>`;
  const entryRow = ({ _id, uuid, name, img }) =>
    html`<li
      class="directory-item entry document"
      data-entry-id="${_id}"
      data-uuid="${uuid}"
      draggable="true"
    >
      ${img && html`<img class="thumbnail" src="${img}" alt="" loading="lazy" draggable="false" />`}
      <a class="entry-name" data-action="activateEntry">${name}</a>
    </li>`;
  return [...inOrder(folders.filter(here)).map(folderRow), ...inOrder(entries.filter(here)).map(entryRow)];
}

export const searchBox = html`<search>
  <input type="search" name="search" aria-label="Search" placeholder="Search" />
</search>`;
export const entryAt = (target) => fromUuid(target.closest("[data-uuid]").dataset.uuid);

export async function activateEntry(event, target) {
  (await entryAt(target)).sheet.render({ force: true });
}

export function listenToEntries(root, type) {
  root.addEventListener("dragstart", (event) =>
    setDragData(event, { type, uuid: event.target.closest("[data-uuid]").dataset.uuid }),
  );
  root.addEventListener("input", ({ target }) => {
    for (const row of root.querySelectorAll(".entry"))
      row.hidden = !row.textContent.toLowerCase().includes(target.value.toLowerCase());
    for (const row of root.querySelectorAll(".folder"))
      row.hidden = !row.querySelector(".entry:not([hidden])");
  });
}
