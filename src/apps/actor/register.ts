import { CLASSES } from "../../rules/common/vocabulary";
import { CharacterSheet, MonsterSheet } from "./sheets";

export function registerActorSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  DocumentSheetConfig.registerSheet(Actor, "grizzled", CharacterSheet, {
    types: [...CLASSES],
    makeDefault: true,
    label: "GRIZZLED.Actor.characterSheet",
  });
  DocumentSheetConfig.registerSheet(Actor, "grizzled", MonsterSheet, {
    types: ["monster"],
    makeDefault: true,
    label: "GRIZZLED.Actor.monsterSheet",
  });
}
