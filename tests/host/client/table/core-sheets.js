import { isV14 } from "../../common/strict.js";
import { DocumentSheetV2 } from "../applications/document-sheet.js";
import { TextEditor } from "../applications/text-editor.js";
import { html, raw } from "../dom.js";
import { Drawn } from "./panel.js";

class CoreSheet extends Drawn(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { window: { resizable: true }, position: { width: 620, height: 680 } };
  get title() {
    return this.document.name;
  }
  async enrich(text, relativeTo = this.document) {
    return raw(await TextEditor.enrichHTML(text, { secrets: this.document.isOwner, relativeTo }));
  }
}

export class JournalSheet extends CoreSheet {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet", "journal-entry"],
    position: { width: 860 },
    actions: {
      goToPage(event, { value }) {
        this.#show(value);
      },
    },
  };

  #show(pageId) {
    this.element.querySelector(`[data-page-id="${pageId}"]`)?.scrollIntoView();
  }

  async markup() {
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const page = async (one) =>
      html`<article class="journal-entry-page text" data-page-id="${one.id}">
        ${one.title.show && html`<header class="journal-page-header"><h1>${one.name}</h1></header>`}
        <section class="journal-page-content">${await this.enrich(one.text.content, one)}</section>
      </article>`;
    const link = ({ id, name }) =>
      html`<button type="button" data-action="goToPage" value="${id}">${name}</button>`;
    return html`${pages.length > 1 && html`<nav class="journal-contents" aria-label="Pages">${pages.map(link)}</nav>`}
      <div class="journal-entry-pages scrollable" tabindex="0">${await Promise.all(pages.map(page))}</div>`;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    this.#show(options.pageId);
  }
  _toggleDisabled() {}
}

export class TableSheet extends CoreSheet {
  static DEFAULT_OPTIONS = {
    classes: ["roll-table-sheet"],
    actions: {
      drawResult() {
        this.document.draw();
      },
    },
  };

  async markup() {
    const { results, description, formula } = this.document;
    const row = async ({ range: [low, high], name, documentUuid, description }) =>
      html`<tr>
        <td>${low === high ? low : `${low}–${high}`}</td>
        <td>
          <strong
            >${documentUuid ? await this.enrich(String(html`@UUID[${documentUuid}]{${name}}`)) : name}</strong
          >
          ${await this.enrich(description)}
        </td>
      </tr>`;
    const rows = await Promise.all(results.contents.sort((a, b) => a.range[0] - b.range[0]).map(row));
    return html`<div>${await this.enrich(description)}</div>
      <div class="scrollable" tabindex="0">
        <table>
          <tbody>
            ${rows}
          </tbody>
        </table>
      </div>
      <button type="button" data-action="drawResult">Draw (${formula})</button>`;
  }
  _toggleDisabled() {}
}

export class MacroSheet extends CoreSheet {
  static DEFAULT_OPTIONS = {
    window: { contentClasses: ["standard-form"] },
    position: { height: "auto" },
    form: { closeOnSubmit: true },
  };

  markup() {
    return html`<input type="text" name="name" aria-label="Name" value="${this.document.name}" />
      <textarea name="command" aria-label="Command" rows="10">${this.document.command}</textarea>
      <button type="submit">Save Macro</button>`;
  }
}

/** Far less than Foundry's: a name, and changes that add. A blank row takes one more. */
export class EffectSheet extends CoreSheet {
  static DEFAULT_OPTIONS = {
    window: { contentClasses: ["standard-form"] },
    position: { height: "auto" },
    form: { closeOnSubmit: true },
  };

  markup() {
    const row = ({ key, value }) =>
      html`<div class="form-group">
        <input type="text" name="key" aria-label="Attribute Key" placeholder="Attribute Key" value="${key}" />
        <input
          type="text"
          name="value"
          aria-label="Value to add"
          placeholder="Value to add"
          value="${value}"
        />
      </div>`;
    return html`<input type="text" name="name" aria-label="Name" value="${this.document.name}" />
      ${[...(isV14() ? this.document.system : this.document).changes, { key: "", value: "" }].map(row)}
      <button type="submit">Submit Changes</button>`;
  }

  _processFormData(event, form) {
    const typed = new FormData(form);
    const values = typed.getAll("value");
    const stored = this.document.toObject();
    const kept = isV14() ? stored.system.changes : stored.changes;
    const changes = typed
      .getAll("key")
      .map((key, at) => ({ ...kept[at], key: key.trim(), value: values[at] }))
      .filter(({ key }) => key);
    return { name: typed.get("name"), ...(isV14() ? { system: { changes } } : { changes }) };
  }
}
