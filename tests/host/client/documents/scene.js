import { SchemaField } from "../../common/fields.js";
import { strict } from "../../common/strict.js";
import { ClientDocument } from "./client-document.js";
import { EmbeddedCollectionField, filed, flag, id, name, number, text } from "./fields.js";

export class Scene extends ClientDocument {
  static documentName = "Scene";
  static defineSchema() {
    return {
      _id: id(),
      name: name(),
      active: flag(),
      navigation: flag(true),
      width: number(1400),
      height: number(1000),
      grid: new SchemaField({
        type: number(1),
        size: number(100),
        distance: number(() => game.system.grid?.distance ?? 1),
        units: text({ initial: () => game.system.grid?.units ?? "" }),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      ...filed(),
    };
  }
  /** The map's own rectangle, as `Scene.Dimensions` in the typings. The practice table has no padding. */
  get dimensions() {
    return strict("Scene#dimensions", {
      sceneX: 0,
      sceneY: 0,
      sceneWidth: this.width,
      sceneHeight: this.height,
    });
  }
  get isView() {
    return canvas.scene === this;
  }
}
