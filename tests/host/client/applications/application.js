import { isV14 } from "../../common/strict.js";
import { track } from "../activity.js";
import { Hooks } from "../hooks.js";
import { ContextMenu } from "./context-menu.js";
import { openDetachedWindow } from "./detached.js";
import { buildFrame, headerControl, place } from "./frame.js";
import { Interactive } from "./interaction.js";
import { DEFAULT_OPTIONS, mergeOptions } from "./options.js";

export const instances = new Map();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topmost = 100;

export class ApplicationV2 extends Interactive {
  static DEFAULT_OPTIONS = DEFAULT_OPTIONS;
  static RENDER_STATES = STATES;
  static *inheritanceChain() {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = Promise.resolve();
  #page = document;
  #children = new Set();

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }
  _initializeApplicationOptions(options) {
    const chain = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const merged = [...chain.map((cls) => cls.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return { ...merged, uniqueId: String(++lastId) };
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title() {
    return game.i18n.localize(this.options.window.title);
  }
  get element() {
    return this.#element;
  }
  get window() {
    return this.#window;
  }
  get classList() {
    return this.#element?.classList;
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get minimized() {
    return !!this.classList?.contains("minimized");
  }

  #enqueue(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return track(done);
  }
  #callHooks(prefix, ...args) {
    for (const { name } of this.constructor.inheritanceChain())
      if (name) Hooks.callAll(prefix + name, this, ...args);
  }

  async render(options = {}, legacy = {}) {
    const given = typeof options === "boolean" ? { ...legacy, force: options } : { ...options };
    return this.#enqueue(() => this.#render(given));
  }
  async #render(options) {
    options.isFirstRender = !this.#element;
    if (options.isFirstRender && !options.force) return this;
    try {
      if (this._canRender(options) === false) return this;
    } catch (refusal) {
      ui.notifications.warn(refusal.message);
      return this;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      const frame = this.#element ?? (await this._renderFrame(options));
      const result = await this._renderHTML(context, options);
      this.#element = frame;
      if (options.isFirstRender) this._attachFrameListeners();
      this._replaceHTML(result, this.#window.content ?? frame, options);
    } catch (error) {
      this.#state = STATES.ERROR;
      throw error;
    }
    if (options.isFirstRender) this._insertElement(this.#element);
    instances.set(this.id, this);
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.position) this.setPosition(options.position);
    if (options.force) this.maximize().then(() => this.bringToFront());
    if (options.tab) for (const [group, tab] of Object.entries(options.tab)) this.changeTab(tab, group);
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#callHooks("render", this.#element, context, options);
    await this._postRender(context, options);
    return this;
  }

  _canRender() {}
  _configureRenderOptions(options) {
    if (!options.isFirstRender) return;
    options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    options.position = { ...this.position, ...options.position };
  }
  async _prepareContext() {
    return {};
  }
  async _preFirstRender() {}
  async _preRender() {}
  async _renderHTML() {
    throw new Error(`${this.constructor.name} must define _renderHTML and _replaceHTML.`);
  }
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _onPosition() {}

  async _renderFrame() {
    const frame = Object.assign(document.createElement(this.options.tag), {
      id: this.id,
      className: this.options.classes.join(" "),
    });
    if (this.options.tag === "form") frame.autocomplete = "off";
    if (this.hasFrame) this.#window = buildFrame(this, frame);
    return frame;
  }
  _getHeaderControls() {
    return [...this.options.window.controls];
  }
  _updateFrame({ window: { title, icon, controls } = {} }) {
    if (title !== undefined) this.#window.title.textContent = title;
    if (icon !== undefined) this.#window.icon.className = `window-icon fa-fw ${icon || "hidden"}`;
    if (!controls) return;
    const entries = this._getHeaderControls();
    this.#callHooks("getHeaderControls", entries);
    const shown = entries.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    this.#window.controlsDropdown.replaceChildren(...shown.map(headerControl));
    this.#window.controls.classList.toggle("hidden", !shown.length);
  }
  _insertElement(element) {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else this.#page.body.append(element);
  }

  async detachWindow() {
    if (!isV14()) throw new Error("Windows can be detached only in version 14.");
    this.#page = openDetachedWindow(`detached-${this.id}`);
    this.#page.body.append(this.#element);
    return this;
  }
  /** A child is drawn in its parent's browser window, and closes with it. */
  renderChild(app, options) {
    if (!isV14()) throw new Error("ApplicationV2#renderChild came with version 14.");
    app.#page = this.#page;
    this.#children.add(app);
    return app.render({ force: true, ...options });
  }

  async close(options = {}) {
    return this.#enqueue(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      for (const child of this.#children) await child.close();
      this.#children.clear();
      this.#element.remove();
      document.getElementById(`detached-${this.id}`)?.remove();
      this.#page = document;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close");
      return this;
    });
  }
  _tearDown() {
    [this.#element, this.#window] = [null, {}];
    instances.delete(this.id);
  }

  setPosition(position) {
    if (!this.options.window.positioned) return undefined;
    Object.assign(this.position, place(this.#element, { ...this.position, ...position }));
    this._onPosition(this.position);
    return this.position;
  }
  bringToFront() {
    if (this.#element && this.options.window.positioned) this.#element.style.zIndex = ++topmost;
  }
  toggleControls(expanded) {
    this.#window.controlsDropdown.classList.toggle("expanded", expanded);
  }
  async minimize() {
    this.classList?.toggle("minimized", this.options.window.minimizable);
  }
  async maximize() {
    this.classList?.remove("minimized");
  }

  _createContextMenu(handler, selector, { container = this.element, hookName, ...options } = {}) {
    const entries = handler.call(this);
    Hooks.callAll(hookName ?? `get${this.constructor.name}ContextOptions`, this, entries);
    return new ContextMenu(container, selector, entries, { jQuery: false, ...options });
  }
}
