import { MODELS } from "../../models";
import { isAffliction } from "../../models/kinds";
import { Presenter } from "./presenter";

type Sheet = foundry.applications.sheets.ItemSheetV2;

export class GrizzledItemSheet extends foundry.applications.sheets.ItemSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["grizzled", "gz-item"],
    position: { width: 540 },
    window: { resizable: true },
    // Each field saves itself. A whole form is submitted only by Foundry's picture chooser.
    form: { submitOnChange: true, handler: GrizzledItemSheet.#savePicture },
  };

  #presenter: Presenter | undefined;

  static async #savePicture(
    this: Sheet,
    _event: Event,
    _form: HTMLFormElement,
    { object: { img } }: foundry.applications.ux.FormDataExtended,
  ): Promise<void> {
    if (this.isEditable && typeof img === "string" && img !== this.item.img) await this.item.update({ img });
  }

  override get isEditable(): boolean {
    return super.isEditable && (game.user.isGM || !isAffliction(this.item));
  }

  protected override async _renderHTML(): Promise<string> {
    return (this.#presenter ??= new Presenter(this)).markup();
  }

  protected override _replaceHTML(markup: string, content: HTMLElement): void {
    this.#presenter?.show(markup, content);
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.#presenter?.settle();
  }

  /** Foundry still sees to revealing a secret. */
  protected override _onChangeForm(...[config, event]: Parameters<Sheet["_onChangeForm"]>): void {
    if ((event.target as Element).localName === "secret-block") super._onChangeForm(config, event);
  }

  protected override async _preClose(...args: Parameters<Sheet["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    await this.#presenter?.leave();
    this.#presenter = undefined;
  }
}

export function registerItemSheets(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, "grizzled", GrizzledItemSheet, {
    types: Object.keys(MODELS.Item),
    makeDefault: true,
    label: "GRIZZLED.ItemSheet.label",
  });
}
