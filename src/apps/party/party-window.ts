import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { attempt } from "../../foundry/refusal";
import { tabulate } from "../../rules/common/vocabulary";
import { requireGM } from "../../writer/permissions";
import { onChange } from "../shared/changes";
import { asActions } from "../shared/controls";
import { listenForTypedRolls } from "../shared/dying";
import { keepInput } from "../shared/keep-input";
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

class PartyWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "grizzled-party",
    classes: ["grizzled", "gz-party"],
    window: { title: "GRIZZLED.Party.title", resizable: true },
    position: { width: 800 },
    tag: "form",
    form: {
      submitOnChange: true,
      handler: ({ target }: Event) => attempt(() => onPartyChange(target as HTMLInputElement)),
    },
    actions: asActions(PARTY_CONTROLS),
  };

  static override PARTS = tabulate(PARTS, (part) => ({ template: templatePath(`party/${part}`) }));

  /** What each part showed when it was last drawn. */
  #drawn: Record<string, string> = {};

  /** Only the parts that would look different are drawn again, so a click or a half-typed sum is not lost. */
  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }) {
    await partialsLoaded;
    const view = await partyView();
    const drawn = tabulate(PARTS, (part) => JSON.stringify(view[part]));
    options.parts = PARTS.filter((part) => options.isFirstRender || drawn[part] !== this.#drawn[part]);
    this.#drawn = drawn;
    return { ...(await super._prepareContext(options)), ...view };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    keepInput(content, () => super._replaceHTML(parts, content, options));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    listenForTypedRolls(element);
    listenForEnter(element);
  }
}

let partyWindow: PartyWindow | undefined;

function createWindow(): PartyWindow {
  const opened = new PartyWindow();
  const refresh = foundry.utils.debounce(() => void opened.render(), 0);
  onChange(CHANGES, () => refresh());
  return opened;
}

export async function openParty(): Promise<void> {
  requireGM();
  await (partyWindow ??= createWindow()).render({ force: true });
}
