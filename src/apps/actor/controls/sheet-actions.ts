import { refuse } from "../../../foundry/refusal";
import { isOneOf } from "../../../rules/common/vocabulary";
import { asActions, dataOf, type Control } from "../../shared/controls";

export type Sheet = Pick<foundry.applications.sheets.ActorSheetV2, "actor" | "isEditable">;

export type ActorControls<Of> = Record<
  string,
  (actor: Of, control: HTMLElement, event: MouseEvent) => unknown
>;

/**
 * Makes `DEFAULT_OPTIONS.actions` of controls that need an actor of some kind. Someone who may only read the sheet
 * can use those whose button has `data-reads`.
 */
export function sheetActions<Of extends Actor.Implementation>(
  actorOf: (sheet: Sheet) => Of,
  controls: ActorControls<Of>,
) {
  const guard = (work: ActorControls<Of>[string]): Control<Sheet> =>
    function (control, event) {
      return (this.isEditable || "reads" in control.dataset) && work(actorOf(this), control, event);
    };
  return asActions(Object.fromEntries(Object.entries(controls).map(([name, work]) => [name, guard(work)])));
}

export function itemAt(actor: Actor.Implementation, control: HTMLElement): Item.Implementation {
  return actor.items.get(dataOf(control, "item-id")) ?? refuse("itemGone");
}

export function wordAt<Word extends string>(
  control: HTMLElement,
  name: string,
  words: readonly Word[],
): Word {
  const word = dataOf(control, name);
  return isOneOf(words, word) ? word : refuse("badRequest");
}
