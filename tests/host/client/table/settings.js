import { html } from "../dom.js";
import { Panel } from "./panel.js";

const words = (key = "") => game.i18n.localize(key);
const hint = (key) => key && html`<p class="hint">${words(key)}</p>`;

function input({ id, namespace, key, type, choices = type?.choices }) {
  const value = game.settings.get(namespace, key);
  const named = html`id="setting-${id}" name="${id}"`;
  if (choices) {
    const options = Object.entries(choices).map(
      ([one, label]) =>
        html`<option value="${one}" ${one === String(value) && "selected"}>${words(label)}</option>`,
    );
    return html`<select ${named}>
      ${options}
    </select>`;
  }
  if (typeof value === "boolean") return html`<input type="checkbox" ${named} ${value && "checked"} />`;
  return html`<input type="${typeof value === "number" ? "number" : "text"}" ${named} value="${value}" />`;
}

export class Settings extends Panel {
  static watches = "Setting";
  static DEFAULT_OPTIONS = {
    id: "settings",
    classes: ["sidebar-tab"],
    actions: {
      openSubmenu: (event, { dataset }) =>
        new (game.settings.menus.get(dataset.key).type)().render({ force: true }),
    },
  };

  markup() {
    const mayModify = game.user.can("SETTINGS_MODIFY");
    const menus = [...game.settings.menus].filter(([, { restricted }]) => mayModify || !restricted);
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (mayModify || scope !== "world"),
    );
    return html`<div class="scrollable standard-form">
      ${menus.map(([key, menu]) => html`<div class="form-group"><button type="button" data-action="openSubmenu" data-key="${key}">${words(menu.label)}</button>${hint(menu.hint)}</div>`)}
      ${settings.map((one) => html`<div class="form-group"><label for="setting-${one.id}">${words(one.name)}</label>${input(one)}${hint(one.hint)}</div>`)}
      ${!menus.length && !settings.length && html`<p class="hint">There is nothing here for you to set.</p>`}
    </div>`;
  }

  async _onFirstRender() {
    this.element.addEventListener("change", async ({ target }) => {
      const { namespace, key, requiresReload } = game.settings.settings.get(target.name);
      await game.settings.set(namespace, key, target.type === "checkbox" ? target.checked : target.value);
      if (requiresReload) ui.notifications.info("Reload the page for this setting to take effect.");
    });
  }
}
