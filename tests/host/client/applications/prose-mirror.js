import { html, raw } from "../dom.js";

/** Core's rich-text element, with a plain editable area where ProseMirror would be. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #internals = this.attachInternals();
  #value;
  #enriched;
  #open = false;

  get form() {
    return this.#internals.form;
  }
  get name() {
    return this.getAttribute("name");
  }
  get open() {
    return this.#open;
  }
  /** While it is open, what has been typed so far. */
  get value() {
    if (!this.#open) return this.#value;
    const typed = this.querySelector(".editor-content").innerHTML.trim();
    return !typed || typed.startsWith("<") ? typed : `<p>${typed}</p>`;
  }
  set value(value) {
    this.#value = value;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback() {
    this.#value ??= this.getAttribute("value") ?? "";
    this.#enriched ??= this.innerHTML;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.hasAttribute("toggled"));
  }
  formDisabledCallback() {
    if (this.#value !== undefined) this.#draw(!this.hasAttribute("toggled"));
  }

  #draw(wanted) {
    const editing = wanted && !this.disabled;
    this.#open = editing;

    this.innerHTML = editing
      ? html`<menu class="editor-menu"><button type="button" class="save">Save</button></menu>
          <div class="editor-container">
            <div class="editor-content ProseMirror" contenteditable="true" role="textbox" aria-label="Text">
              ${raw(this.#value)}
            </div>
          </div>`
      : html`<div class="editor-content">
            ${raw(this.hasAttribute("toggled") ? this.#enriched : this.#value)}
          </div>
          <button type="button" class="icon toggle" aria-label="Edit" ${this.disabled && "disabled"}>
            <i class="fa-solid fa-edit"></i>
          </button>`;
    this.querySelector(":scope > button, :scope > menu button").onclick = () =>
      editing ? this.#save() : this.#draw(true);
    if (editing) this.dispatchEvent(new Event("open"));
  }

  /** `save` always fires, and `change` only for new text, while the editor is still open (foundryvtt#12061, #11577). */
  #save() {
    this.dispatchEvent(new Event("save", { bubbles: true }));
    const typed = this.value;
    if (typed !== this.#value) this.value = typed;
    if (this.hasAttribute("toggled")) this.#draw(false);
  }
}
