const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type DocumentHook = `${"create" | "update" | "delete"}${"ChatMessage" | "Item"}` | "updateActor";

/** What the market and the stall share: fields that act as they are typed in, and hooks that end on closing. */
export abstract class TradeWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["grizzled", "gz-trade"],
    window: { resizable: true },
  };

  #hooks: [DocumentHook, number][] = [];

  protected abstract view(): object;
  protected abstract listen(): void;
  protected abstract onInput(field: HTMLInputElement | HTMLSelectElement): void;

  protected redraw(...parts: string[]): void {
    void this.render({ parts });
  }

  protected on(hook: DocumentHook, listener: (document: unknown) => unknown): void {
    this.#hooks.push([hook, Hooks.on(hook, (document: unknown) => void listener(document))]);
  }

  protected override async _prepareContext(): Promise<object> {
    return { ...this.view(), appId: this.id };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", ({ target }) => this.onInput(target as HTMLInputElement));
    this.listen();
  }

  protected override _onClose(): void {
    for (const [hook, id] of this.#hooks.splice(0)) Hooks.off(hook, id);
  }
}
