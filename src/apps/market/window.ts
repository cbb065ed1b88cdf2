import { onChange, type Change } from "../shared/changes";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

function isCoinage(setting: unknown): boolean {
  return setting instanceof Object && "key" in setting && setting.key === "grizzled.coinage";
}

/** What the market and the stall share: fields that act as they are typed in, which core's forms do not, and listeners that end on closing. */
export abstract class TradeWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["grizzled", "gz-trade"],
    window: { resizable: true },
  };

  #stops: (() => void)[] = [];

  protected abstract view(): object;
  protected abstract watchDocuments(): void;
  protected abstract onInput(field: HTMLInputElement | HTMLSelectElement): void;

  protected redraw(...parts: string[]): void {
    void this.render({ parts });
  }

  protected on(change: Change, listener: (document: unknown) => unknown): void {
    this.#stops.push(onChange([change], listener));
  }

  protected override async _prepareContext(): Promise<object> {
    return { ...this.view(), appId: this.id };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", ({ target }) => this.onInput(target as HTMLInputElement));
    for (const change of ["createSetting", "updateSetting"] as const)
      this.on(change, (setting) => isCoinage(setting) && this.render());
    this.watchDocuments();
  }

  protected override _onClose(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }
}
