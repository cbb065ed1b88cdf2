import { menuEntry } from "../applications/context-menu.js";
import { DragDrop } from "../applications/drag-drop.js";
import { TextEditor } from "../applications/text-editor.js";
import { html } from "../dom.js";
import { Hooks } from "../hooks.js";
import { Panel } from "./panel.js";

const macroIn = (slot) => game.macros.get(game.user.hotbar[slot]);

export class Hotbar extends Panel {
  static watches = "User Macro";
  static DEFAULT_OPTIONS = {
    id: "hotbar",
    actions: { execute: (event, { dataset }) => macroIn(dataset.slot)?.execute() },
  };

  markup() {
    const slot = (_, at) => {
      const macro = macroIn(at + 1);
      return html`<button
        type="button"
        class="slot"
        data-slot="${at + 1}"
        data-action="execute"
        aria-label="${macro?.name ?? `Empty slot ${at + 1}`}"
        ${macro && "data-tooltip"}
      >
        ${macro && html`<img src="${macro.img}" alt="" />`}<span class="key">${(at + 1) % 10}</span>
      </button>`;
    };
    return html`${Array.from({ length: 10 }, slot)}`;
  }

  async _onFirstRender() {
    const isFull = ({ dataset }) => !!macroIn(dataset.slot);
    const entries = () => [
      menuEntry("Edit Macro", isFull, ({ dataset }) => macroIn(dataset.slot).sheet.render({ force: true })),
      menuEntry("Remove Macro", isFull, ({ dataset }) => game.user.assignHotbarMacro(null, dataset.slot)),
    ];
    this._createContextMenu(entries, ".slot");
    new DragDrop({ callbacks: { drop: (event) => this.#drop(event) } }).bind(this.element);
  }

  async #drop(event) {
    const slot = event.target.closest(".slot")?.dataset.slot;
    const data = TextEditor.getDragEventData(event);
    if (!slot || Hooks.call("hotbarDrop", this, data, slot) === false || !data.uuid) return;
    const dropped = await fromUuid(data.uuid);
    const command = `(await fromUuid("${data.uuid}")).sheet.render({ force: true });`;
    const macro =
      data.type === "Macro"
        ? dropped
        : await Macro.create({ name: `Display ${dropped.name}`, type: "script", img: dropped.img, command });
    await game.user.assignHotbarMacro(macro, slot);
  }
}
