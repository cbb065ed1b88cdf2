import { t } from "../../foundry/text";
import { templatePath } from "../shared/templates";
import { act, contextOf, drop, listen, redraw } from "./context";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ActorSheetV2;
type Rendering = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

/** What the character sheet and the monster sheet share. */
// @ts-expect-error TS2321: the typings nest too deeply to compare this class with its base. Its members are still checked.
export class CreatureSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["grizzled", "gz-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  override get title(): string {
    const { limited, name, token } = this.actor;
    if (limited) return name;
    // A dozen tokens may share one actor's name.
    return token ? t("Actor.tokenTitle", { name: token.name }) : super.title;
  }

  protected override _configureRenderParts(options: Rendering) {
    return this.actor.limited
      ? { limited: { template: templatePath("actor/limited") } }
      : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: Parameters<Base["_prepareContext"]>[0]) {
    return { ...(await super._prepareContext(options)), ...(await contextOf(this)) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object) {
    redraw(content, parts, (fresh) => super._replaceHTML(fresh, content, options));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listen(this);
  }

  /** Core disables every button for an observer, who may still use those that only read. */
  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("button[data-reads]"))
      button.disabled = false;
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) void act(this, target, event);
  }

  /** Each field saves itself alone, so a stale form overwrites nothing. Core still reveals secrets. */
  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    if ((args[1].target as Element).localName === "secret-block") super._onChangeForm(...args);
  }

  /** The portrait is all that core's picker submits the form for. */
  protected override _processFormData(...[, , { object }]: Parameters<Base["_processFormData"]>): object {
    return object.img && object.img !== this.actor.img ? { img: object.img } : {};
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const key = (event.currentTarget as HTMLElement).dataset.check;
    if (!key) return super._onDragStart(event);
    const data = { type: "grizzled.check", actor: this.actor.uuid, key };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    if (item.parent?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    return drop(this, item);
  }
}
