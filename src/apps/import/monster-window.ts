import { capitalised, importMonster } from "../../actions/import/monster";
import { parseStatBlock, STYLES, type StatBlock } from "../../importers";
import { isOneOf } from "../../rules/common/vocabulary";
import { asActions } from "../shared/controls";
import { optionsFor } from "../shared/dialogs/form";
import { templatePath } from "../shared/templates";
import { monsterPreview } from "./monster-preview";
import { fieldNamed, ImportingWindow, NameBox, onPasted, tryParse, showOnce } from "./window";

/** Books print names in capitals, and running text in none. */
function asName(printed: string): string {
  const shouted = printed === printed.toUpperCase();
  return shouted ? printed.toLowerCase().replace(/[\p{L}']+/gu, capitalised) : capitalised(printed);
}

class PasteMonster extends ImportingWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "GRIZZLED.Paste.monster.title" },
    position: { width: 820, height: 580 },
    actions: asActions<PasteMonster>({
      create() {
        return this.#create();
      },
    }),
  };

  static override PARTS = {
    source: { template: templatePath("import/monster-source") },
    preview: { template: templatePath("import/monster-preview"), scrollable: [""] },
  };

  #preview: Record<string, unknown> = {};
  #name?: NameBox;

  protected override async _prepareContext() {
    return { styles: optionsFor(STYLES, "Paste.style"), ...this.#preview };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.#name = new NameBox(fieldNamed(this.element, "monsterName"));
    onPasted(this.#box, () => this.#showPreview());
    this.#styles.addEventListener("change", () => this.#showPreview());
    this.#box.focus();
  }

  get #box(): HTMLTextAreaElement {
    return fieldNamed(this.element, "pasted");
  }

  get #styles(): HTMLSelectElement {
    return fieldNamed(this.element, "style");
  }

  #parse(): StatBlock {
    const style = this.#styles.value;
    const block = parseStatBlock(this.#box.value, { style: isOneOf(STYLES, style) ? style : null });
    this.#name?.follow(block.name && asName(block.name));
    return block;
  }

  #showPreview(): void {
    // The pause after typing may end when the window has closed.
    if (!this.element) return;
    const { read, error } = tryParse(this.#box.value, () => this.#parse());
    this.#preview = { error, monster: read && monsterPreview(read, !!this.#styles.value) };
    void this.render({ parts: ["preview"] });
  }

  async #create(): Promise<void> {
    const actor = await importMonster(this.#parse(), this.#name?.value ?? "", this.#box.value);
    await this.close();
    await actor.sheet?.render(true);
  }
}

export const showPasteMonster = (): Promise<void> =>
  showOnce("gz-paste-monster", (options) => new PasteMonster(options));
