import { FormDataExtended } from "./form-data.js";

/** The half of ApplicationV2 that answers the user: actions, tabs and forms. */
export class Interactive extends EventTarget {
  static TABS = {};
  tabGroups = Object.fromEntries(
    Object.entries(this.constructor.TABS).map(([group, { initial }]) => [group, initial ?? null]),
  );

  get form() {
    return this.options.tag === "form"
      ? this.element
      : (this.element?.querySelector("form.window-content") ?? null);
  }

  _attachFrameListeners() {
    const { element, form, options } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) element.addEventListener(type, (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => this._onSubmitForm(options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target || !this.element.contains(target)) return;
    const { action } = target.dataset;
    if (target.closest(".controls-dropdown")) this.toggleControls(false);
    if (action === "close") return event.button === 0 && this.close();
    if (action === "tab") return event.button === 0 && this._onClickTab(event);
    if (action === "toggleControls") return this.toggleControls();
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    if ((entry.buttons ?? [0]).includes(event.button)) (entry.handler ?? entry).call(this, event, target);
  }
  _onClickAction() {}

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }
  _prepareTabs(group) {
    const { tabs, labelPrefix, initial = null } = this._getTabsConfig(group) ?? { tabs: [] };
    this.tabGroups[group] ??= initial;
    return Object.fromEntries(
      tabs.map(({ id, cssClass, ...tab }) => {
        const active = this.tabGroups[group] === id;
        const classes = [cssClass, active && "active"].filter(Boolean).join(" ");
        return [
          id,
          { label: labelPrefix && `${labelPrefix}.${id}`, ...tab, id, group, active, cssClass: classes },
        ];
      }),
    );
  }
  _onClickTab(event) {
    const { tab, group } = event.target.closest("[data-tab]").dataset;
    this.changeTab(tab, group, { event });
  }
  changeTab(tab, group, { force = false } = {}) {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (this.tabGroups[group] === tab && !force) return;
    const all = (selector) => [...this.element.querySelectorAll(`${selector}[data-group="${group}"]`)];
    if (!all(".tabs ").some(({ dataset }) => dataset.tab === tab)) {
      throw new Error(
        `No matching tab element found for group "${group}" and tab "${tab}" within a .tabs element`,
      );
    }
    for (const node of [...all(".tabs "), ...all(".tab")])
      node.classList.toggle("active", node.dataset.tab === tab);
    for (const button of all(".tabs button")) button.ariaPressed = String(button.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }
  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }
  async submit(options = {}) {
    const { handler } = this.options.form;
    if (!handler || !this.form) throw new Error(`${this.constructor.name} has no form with a handler.`);
    return handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form), options);
  }
}
