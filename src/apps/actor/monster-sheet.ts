import { refuse } from "../../foundry/refusal";
import { isMonster } from "../../models/kinds";
import type { SheetOptions } from "./base-sheet";
import { CreatureSheet } from "./creature-sheet";
import { part } from "./parts";
import { monsterView } from "./views/monster";

export class MonsterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["gz-monster"],
    position: { width: 600, height: 710 },
  };

  static override PARTS = {
    header: part("monster-header", "hp"),
    fight: part(
      "monster",
      "weapons",
      "stances",
      "spell-list",
      "scrolls",
      "saves",
      "conditions",
      "afflictions",
      "carried",
      "journal",
    ),
    notes: part("notes", "switch"),
  };

  protected override _prepareView(): Promise<object> {
    return monsterView(isMonster(this.actor) ? this.actor : refuse("actorGone"));
  }
}
