import { DOCUMENT_TYPES, WORLD_TYPES } from "../../common/document-types.js";
import { ClientDocument } from "./client-document.js";
import { common, ForeignDocumentField, id, name, number, text } from "./fields.js";

export class Folder extends ClientDocument {
  static documentName = "Folder";
  static defineSchema() {
    return {
      _id: id(),
      name: name(),
      type: text({ choices: WORLD_TYPES }),
      description: text(),
      folder: new ForeignDocumentField("folders"),
      sorting: text({ initial: "a", choices: ["a", "m"] }),
      sort: number(0),
      color: text({ nullable: true, blank: false }),
      ...common(),
    };
  }

  /** In a pack, these are index entries. */
  get contents() {
    if (this.pack) return this.compendium.index.filter((entry) => entry.folder === this.id);
    return game[DOCUMENT_TYPES[this.type].collection].filter((document) => document.folder === this);
  }
  getSubfolders(recursive = false) {
    const inner = (this.compendium?.folders ?? game.folders).filter((other) => other.folder === this);
    return recursive ? inner.flatMap((folder) => [folder, ...folder.getSubfolders(true)]) : inner;
  }
}
