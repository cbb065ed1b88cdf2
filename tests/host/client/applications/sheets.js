import { SORT_INTEGER_DENSITY } from "../../common/constants.js";
import { isV14 } from "../../common/strict.js";
import { Hooks } from "../hooks.js";
import { DocumentSheetV2 } from "./document-sheet.js";
import { DragDrop, setDragData } from "./drag-drop.js";
import { TextEditor } from "./text-editor.js";

function bindDragDrop(sheet) {
  new DragDrop({
    dragSelector: ".draggable",
    permissions: {
      dragstart: (selector) => sheet._canDragStart(selector),
      drop: (selector) => sheet._canDragDrop(selector),
    },
    callbacks: {
      dragstart: (event) => sheet._onDragStart(event),
      dragover: (event) => sheet._onDragOver(event),
      drop: (event) => sheet._onDrop(event),
    },
  }).bind(sheet.element);
}

async function copyEffect(effect, parent) {
  if (!parent.isOwner || effect.parent === parent) return null;
  return CONFIG.ActiveEffect.documentClass.create(effect.toObject(), { parent });
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token;
  }
  get title() {
    return this.actor.isToken ? `[Token] ${super.title}` : super.title;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    bindDragDrop(this);
  }
  _canDragStart() {
    return this.isEditable;
  }
  _canDragDrop() {
    return this.isEditable;
  }
  _onDragOver() {}
  async _onDragStart(event) {
    if ("link" in event.target.dataset) return;
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event) {
    const data = TextEditor.getDragEventData(event);
    if (Hooks.call("dropActorSheetData", this.actor, this, data) === false) return;
    const cls = foundry.utils.getDocumentClass(data.type);
    if (cls) await this._onDropDocument(event, await cls.fromDropData(data));
  }
  async _onDropDocument(event, document) {
    const handled = ["ActiveEffect", "Actor", "Item", "Folder"].includes(document.documentName);
    return handled ? ((await this[`_onDrop${document.documentName}`](event, document)) ?? null) : null;
  }
  async _onDropActiveEffect(event, effect) {
    return copyEffect(effect, this.actor);
  }
  async _onDropActor() {
    return null;
  }
  async _onDropFolder() {
    return null;
  }
  /** That a drop records `_stats.compendiumSource` is unconfirmed, so it does not. */
  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (this.actor.uuid === item.parent?.uuid)
      return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    return (await CONFIG.Item.documentClass.create(item.toObject(), { parent: this.actor, keepId })) ?? null;
  }
  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const ids = [...row.parentElement.children].map(({ dataset }) => dataset.itemId).filter(Boolean);
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(row.dataset.itemId), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, at) => ({ _id, sort: (at + 1) * SORT_INTEGER_DENSITY })),
    );
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (isV14()) bindDragDrop(this);
  }
}

/** Version 14 gives item sheets drag and drop, for effects. */
export const ITEM_DROPS = {
  _canDragStart() {
    return this.isEditable;
  },
  _canDragDrop() {
    return this.isEditable;
  },
  _onDragOver() {},
  _onDragStart(event) {
    const effect = this.item.effects.get(event.currentTarget.dataset.effectId);
    if (effect) setDragData(event, effect.toDragData());
  },
  async _onDrop(event) {
    const data = TextEditor.getDragEventData(event);
    if (data.type === "ActiveEffect")
      await copyEffect(await CONFIG.ActiveEffect.documentClass.fromDropData(data), this.item);
  },
};
