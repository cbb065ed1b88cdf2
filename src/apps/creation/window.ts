import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { finish, startMaking, type Making } from "../../actions/creation/make";
import { inQueue } from "../../writer/queue";
import { attempt } from "../../foundry/refusal";
import { completeDraft } from "../../rules/character/creation/character";
import { swapScores } from "../../rules/character/creation/draft";
import type { Score } from "../../rules/common/vocabulary";
import { listenForControls } from "../shared/controls";
import { templatePath } from "../shared/templates";
import { EDITS, REPEATABLE, type Edit } from "./edits";
import { listenForArranging } from "./scores";
import { listenForBrowsing, markPrices, searchShop } from "./shop";
import { creationView, shopView, statusText } from "./view";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

const part = (name: string, scrollable = [""]) => ({
  template: templatePath(`creation/${name}`),
  scrollable,
});
const CHANGING = ["person", "past", "basket", "foot"];

class CreationWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["grizzled", "gz-make"],
    window: { title: "GRIZZLED.Creation.title", resizable: true },
    position: { width: 1000, height: 700 },
  };

  static override PARTS = {
    head: part("head"),
    person: part("person"),
    past: part("past"),
    basket: part("basket", [".gz-make-bought"]),
    shop: part("shop"),
    foot: part("foot"),
  };

  /** The score that has been picked up, to change places with the next. */
  #held: Score | null = null;
  #isOver = false;

  constructor(
    private readonly making: Making,
    id: string,
  ) {
    super({ id });
  }

  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }) {
    const shelves = options.isFirstRender ? shopView(this.making.stock) : [];
    const context = await super._prepareContext(options);
    return { ...context, ...creationView(this.making, this.#held), shelves, id: this.id };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    listenForControls(element, {
      rollAll: () => this.#finish(({ draft, stock, fortune }) => completeDraft(draft, stock, fortune)),
      finish: () => this.#finish(({ draft }) => draft),
      cancel: () => this.close(),
    });
    listenForBrowsing(element);
    listenForArranging(element, {
      pick: (score) => this.#pick(score),
      swap: (from, to) => this.#swap(from, to),
    });
    element.addEventListener("click", ({ target, detail }) => {
      const button = (target as Element).closest<HTMLButtonElement>("button[data-edit]");
      if (button && (detail < 2 || REPEATABLE.includes(button.dataset.edit ?? ""))) this.#use(button);
    });
    element.addEventListener("change", ({ target }) => this.#use(target as HTMLInputElement));
    element.addEventListener("input", ({ target }) => this.#type(target as HTMLInputElement));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#isOver = true;
  }

  /** Typing draws nothing again, which would move the caret. */
  #type({ name, value }: HTMLInputElement): void {
    if (name === "search") searchShop(this.element, value);
    if (name !== "name" && name !== "god") return;
    void inQueue([this.id], async () => {
      this.making.draft = { ...this.making.draft, [name]: value };
      if (!this.#isOver) this.showProgress();
    });
  }

  /** Brings up to date the parts that are drawn only once. */
  showProgress(): void {
    markPrices(this.element, this.making);
    this.element.querySelector(".gz-make-status")?.replaceChildren(statusText(this.making));
  }

  #use({ dataset, value }: HTMLButtonElement | HTMLInputElement | HTMLSelectElement): void {
    const edit = EDITS[dataset.edit ?? ""];
    if (edit) void this.#change((making) => edit(making, value));
  }

  #pick(score: Score): void {
    if (this.#held) return this.#swap(this.#held, score);
    this.#held = score;
    void this.#change(({ draft }) => draft);
  }

  #swap(from: Score, to: Score): void {
    this.#held = null;
    void this.#change(({ draft }) => swapScores(draft, from, to), `[data-score=${to}]`);
  }

  /** One thing at a time, since dice may be slow to come. */
  #queued(work: () => Promise<void>): Promise<void> {
    return inQueue([this.id], async () => void (this.#isOver || (await attempt(work))));
  }

  #change(edit: (making: Making) => ReturnType<Edit>, focus = ""): Promise<void> {
    return this.#queued(async () => {
      await this.#apply(edit);
      if (focus && !this.#isOver) this.element.querySelector<HTMLElement>(focus)?.focus();
    });
  }

  async #apply(edit: (making: Making) => ReturnType<Edit>): Promise<void> {
    const { ownerDocument: page } = this.element;
    const section = page.activeElement?.closest(".gz-make section")?.id;
    const { name } = this.making.draft;
    this.making.draft = await edit(this.making);
    await this.render({ parts: name === this.making.draft.name ? CHANGING : ["head", ...CHANGING] });
    if (this.#isOver) return;
    this.showProgress();
    // A button that has done its work is gone, and the keyboard must not be sent back to the start.
    if (section && page.activeElement === page.body) page.getElementById(section)?.focus();
  }

  #finish(last: (making: Making) => ReturnType<Edit>): Promise<void> {
    return this.#queued(async () => {
      await this.#apply(last);
      const wasShown = this.making.target?.sheet?.rendered;
      const actor = !this.#isOver && (await finish(this.making));
      if (!actor) return;
      await this.close();
      if (!wasShown && actor.sheet instanceof ApplicationV2) await actor.sheet.render({ force: true });
    });
  }
}

/** One window for each actor. Asking again brings it forward, with its rolls as they were. */
export function showCreation(actor?: Actor.Implementation): Promise<void> {
  const id = `gz-creation-${actor?.id ?? "new"}`;
  return inQueue([`open ${id}`], async () => {
    const open = foundry.applications.instances.get(id);
    if (open instanceof CreationWindow) {
      await open.maximize();
      return open.bringToFront();
    }
    const window = new CreationWindow(await startMaking(actor), id);
    await window.render({ force: true });
    window.showProgress();
    searchShop(window.element, "");
  });
}
