import { deepClone } from "../../common/utils.js";

import { loadTemplates, renderTemplate } from "./templates.js";

function partElement(app, id, part, markup) {
  // Parsed in the main page, so that custom elements come alive before they reach a detached window.
  const content = new DocumentFragment();
  content.append(...Object.assign(document.createElement("div"), { innerHTML: markup }).childNodes);
  if (part.root) return content;
  if (content.childElementCount !== 1)
    throw new Error(`Template part "${id}" must render a single HTML element.`);
  const root = content.firstElementChild;
  root.dataset.applicationPart = id;
  if (part.id) root.id = `${app.id}-${part.id}`;
  root.classList.add(...(part.classes ?? []));
  return root;
}

const within = (root, selector) => (selector === "" ? root : root.querySelector(selector));

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    #parts = {};
    #unscrolled = [];

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }
    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }
    async _preRender(context, options) {
      await super._preRender(context, options);
      const unknown = options.parts.find((id) => !this.#descriptors[id]);
      if (unknown)
        throw new Error(`Part "${unknown}" is not a supported template part for ${this.constructor.name}`);
      const parts = options.parts.map((id) => this.#descriptors[id]);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }
    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }
    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        const markup = await renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        rendered[id] = partElement(this, id, part, markup);
      }
      return rendered;
    }

    /** A part that is no longer rendered stays where it was. */
    _replaceHTML(result, content, options) {
      // Asked once, now, since asking after each part is replaced would lay the page out again.
      this.#unscrolled = Object.entries(this.#parts)
        .flatMap(([id, part]) => this.#descriptors[id]?.scrollable?.map((selector) => within(part, selector)))
        .filter((scroller) => scroller && !scroller.scrollTop && !scroller.scrollLeft);
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector(`[data-application-part="${id}"]`);
        const state = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(fresh);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        this.#parts[id] = root ? content : fresh;
        if (prior) this._syncPartState(id, this.#parts[id], prior, state);
        this._attachPartListeners(id, this.#parts[id], options);
      }
    }

    /** Focus is kept only for an element with an id or a name. What was being typed is not kept. */
    _preSyncPartState(id, fresh, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).flatMap((selector) => {
        const scroller = within(prior, selector);
        return scroller && !this.#unscrolled.includes(scroller)
          ? [[selector, scroller.scrollTop, scroller.scrollLeft]]
          : [];
      });
    }
    _syncPartState(id, fresh, prior, { focus, scrollPositions }) {
      if (focus) fresh.querySelector(focus)?.focus();
      for (const [selector, top, left] of scrollPositions) within(fresh, selector)?.scrollTo({ top, left });
    }
    _attachPartListeners(id, root) {
      for (const [selector, config] of Object.entries(this.#descriptors[id].forms ?? {})) {
        const form = root.matches(selector) ? root : root.querySelector(selector);
        form.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }
    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
