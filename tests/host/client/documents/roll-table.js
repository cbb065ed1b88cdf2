import { TABLE_RESULT_TYPES } from "../../common/constants.js";
import * as f from "../../common/fields.js";
import { refuse } from "../../common/strict.js";
import { html, raw } from "../dom.js";
import { applyMode, modeSetting } from "../modes.js";
import { ClientDocument } from "./client-document.js";
import { common, EmbeddedCollectionField, filed, flag, id, image, name, number, text } from "./fields.js";

export class TableResult extends ClientDocument {
  static documentName = "TableResult";
  static defineSchema() {
    return {
      _id: id(),
      type: text({ initial: "text", choices: Object.values(TABLE_RESULT_TYPES) }),
      name: text(),
      img: image(),
      description: new f.HTMLField(),
      documentUuid: new f.DocumentUUIDField({ required: false, initial: undefined }),
      weight: number(1, { integer: true, positive: true }),
      range: new f.ArrayField(new f.NumberField({ integer: true }), {
        min: 2,
        max: 2,
        validate: ([low, high]) => low <= high,
      }),
      drawn: flag(),
      ...common(),
    };
  }
  get icon() {
    return this.img ?? "icons/svg/d20-black.svg";
  }
}
refuse(
  TableResult.prototype,
  "TableResult#",
  "text documentId documentCollection getChatText",
  "name, description and documentUuid",
);

export class RollTable extends ClientDocument {
  static documentName = "RollTable";
  static defineSchema() {
    return {
      _id: id(),
      name: name(),
      img: image("icons/svg/d20-grey.svg"),
      description: new f.HTMLField(),
      results: new EmbeddedCollectionField("TableResult"),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
      ...filed(),
    };
  }

  getResultsForRoll(total) {
    return this.results.filter(({ drawn, range }) => !drawn && total >= range[0] && total <= range[1]);
  }

  async roll({ roll } = {}) {
    if (!this.formula) throw new Error(`The table ${this.name} has no formula, and Foundry would write one.`);
    const rolled = await (roll ?? Roll.create(this.formula)).reroll();
    const results = this.getResultsForRoll(rolled.total);
    if (!results.length) throw new Error(`No row of ${this.name} holds ${rolled.total}.`);
    return { roll: rolled, results };
  }

  async draw({ displayChat = true, ...options } = {}) {
    const { roll, results } = await this.roll(options);
    if (!this.replacement && !this.pack) {
      await this.updateEmbeddedDocuments(
        "TableResult",
        results.map(({ _id }) => ({ _id, drawn: true })),
      );
    }
    if (displayChat) {
      const rows = results.map(
        (row) =>
          html`<p><strong>${row.name}</strong></p>
            ${raw(row.description)}`,
      );
      const data = {
        flavor: String(html`Draws a result from the ${this.name} table.`),
        content: String(html`<div class="table-draw">${raw(await roll.render())}${rows}</div>`),
        rolls: [roll],
      };
      await CONFIG.ChatMessage.documentClass.create(applyMode(data, options[modeSetting()]));
    }
    return { roll, results };
  }
}
