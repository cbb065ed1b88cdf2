import { ClientDocument } from "./client-document.js";
import { EmbeddedCollectionField, filed, id, image, name, subtype } from "./fields.js";

export class Item extends ClientDocument {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  static defineSchema() {
    return {
      _id: id(),
      name: name(),
      ...subtype("Item"),
      img: image((data) => this.implementation.getDefaultArtwork(data).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
      ...filed(),
    };
  }
  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }
  get isOwned() {
    return this.isEmbedded;
  }
  get thumbnail() {
    return this.img;
  }
  get transferredEffects() {
    return this.effects.filter((effect) => effect.transfer);
  }
  getRollData() {
    return this.system;
  }
  getUserLevel(user) {
    return this.parent ? this.parent.getUserLevel(user) : super.getUserLevel(user);
  }
}
