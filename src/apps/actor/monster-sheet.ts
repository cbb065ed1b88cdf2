import { refuse } from "../../foundry/refusal";
import { isMonster, type Monster } from "../../models/kinds";
import type { SheetOptions } from "./base-sheet";
import { MONSTER_CONTROLS } from "./controls/monster";
import { sheetActions, type Sheet } from "./controls/sheet-actions";
import { CreatureSheet } from "./creature-sheet";
import { part } from "./parts";
import { monsterView } from "./views/monster";

function monsterOf({ actor }: Sheet): Monster {
  return isMonster(actor) ? actor : refuse("actorGone");
}

export class MonsterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["gz-monster"],
    position: { width: 600, height: 790 },
    actions: sheetActions(monsterOf, MONSTER_CONTROLS),
  };

  static override PARTS = {
    header: part("monster-header", "hp"),
    fight: part(
      "monster",
      "weapons",
      "powers",
      "defences",

      "treasure",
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
    habitats: part("habitats"),
  };

  protected override _prepareView(): Promise<object> {
    return monsterView(monsterOf(this));
  }
}
