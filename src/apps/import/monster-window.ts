import { capitalised, importMonster } from "../../actions/import/monster";
import { parseStatBlock, STYLES, type StatBlock } from "../../importers";
import { isOneOf } from "../../rules/common/vocabulary";
import { listenForControls } from "../shared/controls";
import { optionsFor } from "../shared/dialogs/form";
import { templatePath } from "../shared/templates";
import { monsterPreview } from "./monster-preview";
import { control, ImportingWindow, NameBox, onPasted, reading, showOnce } from "./window";

/** Books print names in capitals, and running text in none. */
function asName(printed: string): string {
  const shouted = printed === printed.toUpperCase();
  return shouted ? printed.toLowerCase().replace(/[\p{L}']+/gu, capitalised) : capitalised(printed);
}

class PasteMonster extends ImportingWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "GRIZZLED.Paste.monster.title" },
    position: { width: 820, height: 580 },
  };

  static override PARTS = {
    source: { template: templatePath("import/monster-source") },
    preview: { template: templatePath("import/monster-preview"), scrollable: [""] },
  };

  #preview: Record<string, unknown> = {};

  protected override async _prepareContext() {
    return { styles: optionsFor(STYLES, "Paste.style"), ...this.#preview };
  }

  protected override async _onFirstRender(): Promise<void> {
    const box = control<HTMLTextAreaElement>(this.element, "pasted");
    const styles = control<HTMLSelectElement>(this.element, "style");
    const name = new NameBox(control(this.element, "monsterName"));
    const parse = (): StatBlock => {
      const block = parseStatBlock(box.value, { style: isOneOf(STYLES, styles.value) ? styles.value : null });
      name.follow(block.name && asName(block.name));
      return block;
    };
    const preview = () => {
      const { read, error } = reading(box.value, parse);
      this.#preview = { error, monster: read && monsterPreview(read, !!styles.value) };
      void this.render({ parts: ["preview"] });
    };
    onPasted(box, preview);
    styles.addEventListener("change", preview);
    listenForControls(this.element, {
      create: async () => {
        const actor = await importMonster(parse(), name.value, box.value);
        await this.close();
        await actor.sheet?.render(true);
      },
    });
    box.focus();
  }
}

export const show = (): Promise<void> => showOnce("gz-paste-monster", (options) => new PasteMonster(options));
