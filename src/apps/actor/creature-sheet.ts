import { attempt, refuse } from "../../foundry/refusal";
import { isCreature, type Creature } from "../../models/kinds";
import { asActions } from "../shared/controls";
import { dyingControls, listenForTypedRolls } from "../shared/dying";
import { BaseActorSheet, type SheetOptions } from "./base-sheet";
import { CREATURE_CONTROLS } from "./controls/creature";
import { sheetActions, type Sheet } from "./controls/sheet-actions";
import { dropItem } from "./drop";
import { packArriving, packDragged } from "./packing";
import { proseView } from "./views/shared";

function creatureOf({ actor }: Sheet): Creature {
  return isCreature(actor) ? actor : refuse("actorGone");
}

/** What the sheets of all that can fight, carry and be hurt share. */
export class CreatureSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    actions: { ...sheetActions(creatureOf, CREATURE_CONTROLS), ...asActions(dyingControls(creatureOf)) },
  };

  protected override async _prepareDescription(): Promise<string> {
    return (await proseView(creatureOf(this), "description")).html;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenForTypedRolls(this.element);
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const key = (event.currentTarget as HTMLElement).dataset.check;
    if (!key) return super._onDragStart(event);
    const data = { type: "grizzled.check", actor: this.actor.uuid, key };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  /** Core takes drops only on a sheet that can be edited, and a gift is dropped on a friend's. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.actor.pack;
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    if (item.parent?.uuid === this.actor.uuid)
      return (await packDragged(event, item)) ? null : super._onDropItem(event, item);
    const arrive = () => dropItem(creatureOf(this), item);
    return (await attempt(() => packArriving(event, this.actor, item, arrive))) ?? null;
  }
}
