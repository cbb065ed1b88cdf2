import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { requireGM } from "../../writer/requests";
import { attempt } from "../../foundry/refusal";
import { tabulate } from "../../rules/common/vocabulary";
import { onChange } from "../shared/changes";
import { asActions } from "../shared/controls";
import { listenForTypedRolls } from "../shared/dying";
import { partialsLoaded, templatePath } from "../shared/templates";
import { onPartyChange, PARTY_CONTROLS } from "./party-controls";
import { partyView } from "./party-view";
import { listenForEnter } from "./tools";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderOptions = DeepPartial<
  foundry.applications.api.ApplicationV2.RenderOptions &
    foundry.applications.api.HandlebarsApplicationMixin.RenderOptions
>;

const PARTS = ["clock", "weather", "roster", "fallen", "members", "orders", "tools"] as const;

const CHANGES = [
  ...["createActor", "updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"],
  ...["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"],
  ...["createSetting", "updateSetting", "updateCombat", "deleteCombat", "updateWorldTime"],
] as const;

/** Finds the same control in a part that has been drawn afresh. */
function twinOf<Found extends HTMLElement>(old: Found, fresh: HTMLElement): Found | null {
  const within = (name: string) => {
    const value = old.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
    return value ? `[data-${name}="${CSS.escape(value)}"] ` : "";
  };
  const own = ["typed", "gz", "location"].flatMap((name) =>
    old.dataset[name] ? `[data-${name}="${old.dataset[name]}"]` : [],
  );
  return fresh.querySelector<Found>(within("actor") + within("pending") + old.localName + own.join(""));
}

class PartyWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "grizzled-party",
    classes: ["grizzled", "gz-party"],
    window: { title: "GRIZZLED.Party.title", resizable: true },
    position: { width: 800 },
    tag: "form",
    form: { submitOnChange: true, handler: ({ target }: Event) => attempt(() => onPartyChange(target as HTMLInputElement)) },
    actions: asActions(PARTY_CONTROLS),
  };

  static override PARTS = tabulate(PARTS, (part) => ({ template: templatePath(`party/${part}`) }));

  /** What each part showed when it was last drawn. */
  #drawn: Record<string, string> = {};
  #focused: HTMLElement | null = null;

  /** Only the parts that would look different are drawn again, so a click or a half-typed sum is not lost. */
  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }) {
    await partialsLoaded;
    const view = await partyView();
    const drawn = tabulate(PARTS, (part) => JSON.stringify(view[part]));
    options.parts = PARTS.filter((part) => options.isFirstRender || drawn[part] !== this.#drawn[part]);
    this.#drawn = drawn;
    return { ...(await super._prepareContext(options)), ...view };
  }

  protected override _preSyncPartState(
    ...args: [string, HTMLElement, HTMLElement, foundry.applications.api.HandlebarsApplicationMixin.PartState]
  ): void {
    super._preSyncPartState(...args);
    const [, fresh, prior] = args;
    for (const field of prior.querySelectorAll<HTMLInputElement>("[data-typed]")) {
      const twin = twinOf(field, fresh);
      if (twin) twin.value = field.value;
    }
    for (const details of prior.querySelectorAll("details"))
      twinOf(details, fresh)?.toggleAttribute("open", details.open);
    const focused = prior.querySelector<HTMLElement>(":focus");
    if (focused) this.#focused = twinOf(focused, fresh);
  }

  protected override async _onRender(
    ...args: Parameters<foundry.applications.api.ApplicationV2["_onRender"]>
  ) {
    await super._onRender(...args);
    this.#focused?.focus();
    this.#focused = null;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    listenForTypedRolls(element);
    listenForEnter(element);
  }
}

let partyWindow: PartyWindow | undefined;

function openedWindow(): PartyWindow {
  const opened = new PartyWindow();
  const refresh = foundry.utils.debounce(() => void opened.render(), 0);
  onChange(CHANGES, () => refresh());
  return opened;
}

export async function openParty(): Promise<void> {
  requireGM();
  await (partyWindow ??= openedWindow()).render({ force: true });
}
