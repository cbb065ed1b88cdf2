import { mergeObject } from "../../common/utils.js";
import { cleanHTML } from "../clean-html.js";
import { element, html, raw } from "../dom.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./form-data.js";

const buttonMarkup = ({
  action,
  label,
  icon,
  type = "submit",
  disabled,
  class: classes,
  default: isDefault,
}) =>
  html`<button
    type="${type}"
    data-action="${action}"
    class="${classes}"
    ${isDefault && "autofocus"}
    ${disabled && "disabled"}
  >
    ${icon && html`<i class="${icon}"></i>`}<span>${game.i18n.localize(label)}</span>
  </button>`;

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    const { content = "" } = options;
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length)) {
      throw new Error("A dialog's content element must be a <div> with no attributes.");
    }
    options.content = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    options.buttons = Object.fromEntries(options.buttons.map((button) => [button.action, button]));
    for (const action of Object.keys(options.buttons)) {
      options.actions[action] = (event, target) => this._onSubmit(target, event);
    }
    return options;
  }

  async _renderHTML() {
    const buttons = Object.values(this.options.buttons);
    const hasDefault = buttons.some((button) => button.default);
    const form = element(
      html`<form class="dialog-form standard-form" autocomplete="off">
        ${this.options.content && html`<div class="dialog-content standard-form">${raw(this.options.content)}</div>`}
        <footer class="form-footer">
          ${buttons.map((button, at) => buttonMarkup({ default: !hasDefault && !at, ...button }))}
        </footer>
      </form>`,
    );
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }
  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }
  async _onFirstRender() {
    this.element[this.options.modal ? "showModal" : "show"]();
    this.setPosition({ left: undefined, top: undefined, ...this.options.position });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const footer = [...this.element.querySelectorAll(".form-footer button:enabled")];
    for (const one of footer) one.disabled = true;
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    for (const one of footer) one.disabled = false;
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, submit, ...config } = {}) {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        submit: async (result) => (await submit?.(result, dialog), resolve(result)),
      });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }
  static confirm({ yes, no, buttons = [], ...config } = {}) {
    const pair = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      {
        action: "no",
        label: "No",
        icon: "fa-solid fa-xmark",
        default: !yes?.default,
        callback: () => false,
        ...no,
      },
    ];
    return this.wait({
      ...mergeObject({ position: { width: 400 } }, config),
      buttons: [...pair, ...buttons],
    });
  }
  static prompt({ ok, buttons = [], ...config } = {}) {
    const first = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...mergeObject({ position: { width: 400 } }, config), buttons: [first, ...buttons] });
  }
  static input({ ok, ...config } = {}) {
    return this.prompt({
      ...config,
      ok: { callback: (event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }
}
