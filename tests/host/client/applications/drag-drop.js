export class DragDrop {
  static get implementation() {
    return DragDrop;
  }

  constructor({ dragSelector, dropSelector, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  bind(root) {
    const may = (action, selector) => this.permissions[action]?.(selector) ?? true;
    const canDrag = this.dragSelector && may("dragstart", this.dragSelector);
    for (const source of this.dragSelector ? root.querySelectorAll(this.dragSelector) : []) {
      source.draggable = canDrag;
      source.ondragstart = (event) => {
        if (canDrag) this.callbacks.dragstart?.(event);
        if (event.dataTransfer.items.length) event.stopPropagation();
      };
    }
    const canDrop = may("drop", this.dropSelector);
    const isWhole = !this.dropSelector || root.matches(this.dropSelector);
    for (const zone of isWhole ? [root] : root.querySelectorAll(this.dropSelector)) {
      for (const type of ["dragover", "drop"]) {
        zone[`on${type}`] = canDrop
          ? (event) => (event.preventDefault(), void this.callbacks[type]?.(event))
          : null;
      }
    }
    return this;
  }
}

export const setDragData = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));
