import { templatePath } from "../shared/templates";
import { CreatureSheet } from "./creature-sheet";

function part(name: string) {
  return { template: templatePath(`actor/${name}`), scrollable: [""] };
}

export class CharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { classes: ["gz-character"], position: { width: 800, height: 740 } };

  static override PARTS = {
    header: part("header"),
    tabs: part("tabs"),
    fight: part("fight"),
    spells: part("spells"),
    skills: part("skills"),
    gear: part("gear"),
    body: part("body"),
    notes: part("notes"),
  };

  override changeTab(...args: Parameters<CreatureSheet["changeTab"]>): void {
    super.changeTab(...args);
    for (const tab of this.element.querySelectorAll<HTMLElement>('[role="tab"]'))
      tab.ariaSelected = String(tab.dataset.tab === args[0]);
  }
}

export class MonsterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { classes: ["gz-monster"], position: { width: 600, height: 710 } };

  static override PARTS = {
    header: part("monster-header"),
    fight: part("monster"),
    notes: part("notes"),
  };
}
