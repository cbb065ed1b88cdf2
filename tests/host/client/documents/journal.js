import * as f from "../../common/fields.js";
import { ClientDocument } from "./client-document.js";
import {
  common,
  EmbeddedCollectionField,
  filed,
  flag,
  id,
  name,
  number,
  ownership,
  subtype,
  text,
} from "./fields.js";

export class JournalEntryPage extends ClientDocument {
  static documentName = "JournalEntryPage";
  static defineSchema() {
    return {
      _id: id(),
      name: name(),
      ...subtype("JournalEntryPage", "text"),
      title: new f.SchemaField({ show: flag(true), level: number(1, { min: 1, max: 6 }) }),
      text: new f.SchemaField({
        content: new f.HTMLField(),
        markdown: text(),
        format: number(1, { choices: [1, 2] }),
      }),
      src: text({ nullable: true, blank: false }),
      sort: number(0),
      ownership: ownership(-1),
      ...common(),
    };
  }
}

export class JournalEntry extends ClientDocument {
  static documentName = "JournalEntry";
  static defineSchema() {
    return { _id: id(), name: name(), pages: new EmbeddedCollectionField("JournalEntryPage"), ...filed() };
  }
}
