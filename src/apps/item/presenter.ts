import { warn } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { isItem } from "../../models/kinds";
import { dataOf, listenForControls } from "../shared/controls";
import { renderTemplate, templatePath } from "../shared/templates";
import { catalogueFor } from "./catalogue";
import { Editor } from "./editor";
import { askForScroll } from "./make-scroll";
import { pageOf, subtitleOf } from "./page";
import { isOpen, patchChildren, type Input } from "./patch";

const EDITING_HEIGHT = 720;

type TextEditor = foundry.applications.elements.HTMLProseMirrorElement;

function isUnwritten({ system }: Item.Implementation): boolean {
  if (!(system instanceof foundry.abstract.TypeDataModel)) return false;
  const { diffObject, isEmpty } = foundry.utils;
  return isEmpty(diffObject(system.schema.clean({}) ?? {}, system.toObject()));
}

/** What one open item sheet shows, and what its controls do. */
export class Presenter {
  readonly #editor: Editor;
  /** Inputs whose text has not reached the item yet. Drawing leaves them alone. */
  readonly #unsaved = new WeakSet<Element>();
  #wantsToEdit: boolean;
  #sizedForEditing = false;
  #content: HTMLElement | undefined;

  constructor(private readonly sheet: foundry.applications.sheets.ItemSheetV2) {
    this.#editor = new Editor(sheet.item);
    this.#wantsToEdit = isUnwritten(sheet.item);
  }

  get #editing(): boolean {
    return this.#wantsToEdit && this.sheet.isEditable;
  }

  async markup(): Promise<string> {
    const { item, id, isEditable } = this.sheet;
    await foundry.applications.handlebars.loadTemplates({
      "gz-item-blocks": templatePath("item/blocks"),
      "gz-item-page": templatePath("item/page"),
    });
    const written = String(foundry.utils.getProperty(item.toObject(), "system.description") ?? "");
    const description = await foundry.applications.ux.TextEditor.implementation.enrichHTML(written, {
      secrets: item.isOwner,
      relativeTo: item,
    });
    const shared = { id, name: item.name, img: item.img, description };
    if (item.limited) return renderTemplate("item/sheet", shared);
    const catalogue = await catalogueFor(item);
    return renderTemplate("item/sheet", {
      ...shared,
      subtitle: subtitleOf(item),
      canEdit: isEditable,
      canMakeScroll: game.user.isGM && isItem(item, "spell"),
      ...(this.#editing
        ? { form: this.#editor.view(catalogue), written, uuid: item.uuid }
        : { page: pageOf(item, catalogue) }),
    });
  }

  show(markup: string, content: HTMLElement): void {
    if (content !== this.#content) this.#listen(content);
    this.#content = content;
    const fresh = Object.assign(document.createElement("template"), { innerHTML: markup });
    patchChildren(content, fresh.content, this.#unsaved);
    // On the editor itself, since one that saves as it is removed no longer has the sheet above it.
    this.#textEditor?.addEventListener("change", this.#onChange);
  }

  /** After Foundry has disabled the buttons of a sheet that cannot be edited. Ours are drawn only if they work. */
  settle(): void {
    for (const button of this.#content?.querySelectorAll<HTMLButtonElement>("button[data-gz]") ?? [])
      button.disabled = false;
    if (this.#sizedForEditing === this.#editing) return;
    this.#sizedForEditing = this.#editing;
    this.sheet.setPosition({ height: this.#editing ? EDITING_HEIGHT : "auto" });
  }

  /** Saves what is still being typed, and says what was refused, since its field is about to go. */
  async leave(): Promise<void> {
    const inputs = [...(this.#content?.querySelectorAll<Input>("[name]") ?? [])];
    const pending = inputs.filter((input) => this.#unsaved.has(input));
    const text = this.#textEditor;
    await Promise.all([...pending, ...(text && isOpen(text) ? [text] : [])].map(this.#save));
    for (const { label, reason } of await this.#editor.takeFaults())
      warn(t("ItemSheet.notSaved", { label, reason }));
  }

  get #textEditor(): TextEditor | null | undefined {
    return this.#content?.querySelector<TextEditor>("prose-mirror");
  }

  readonly #save = async (input: Input | TextEditor): Promise<void> => {
    if (!this.sheet.isEditable) return;
    const typed = () => String("checked" in input && input.type === "checkbox" ? input.checked : input.value);
    const sent = typed();
    await this.#editor.enter(input.name, sent);
    if (typed() === sent) this.#unsaved.delete(input);
  };

  readonly #onChange = async ({ target }: Event): Promise<void> => {
    await this.#save(target as Input);
    await this.sheet.render();
  };

  async #changeRows(change: () => Promise<string>): Promise<void> {
    if (!this.sheet.isEditable) return;
    const focus = await change();
    await this.sheet.render();
    this.#content?.querySelector<HTMLElement>(focus)?.focus();
  }

  #listen(content: HTMLElement): void {
    const { sheet } = this;
    content.addEventListener("input", ({ target }) => this.#unsaved.add(target as Element));
    content.addEventListener("change", (event) => {
      if ((event.target as Element).matches(":is(input, select, textarea)[name]:not(prose-mirror *)"))
        void this.#onChange(event);
    });
    // Text that was typed and then rubbed out again fires no change.
    content.addEventListener("focusout", ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.value === input.defaultValue) this.#unsaved.delete(input);
    });
    listenForControls(content, {
      switch: async () => {
        await this.leave();
        this.#wantsToEdit = !this.#wantsToEdit;
        await sheet.render();
      },
      makeScroll: () => isItem(sheet.item, "spell") && askForScroll(sheet.item),
      // Foundry's action must be on the image, which a keyboard cannot reach.
      picture: (button, { target }) => target === button && button.querySelector("img")?.click(),
      add: (button) =>
        this.#changeRows(async () => `[data-row="${await this.#editor.add(dataOf(button, "list"))}"] [name]`),
      remove: (button) => {
        const list = dataOf(button, "list");
        return this.#changeRows(async () => {
          await this.#editor.remove(list, dataOf(button, "row"));
          return `[data-list="${list}"] > [data-gz="add"]`;
        });
      },
    });
  }
}
