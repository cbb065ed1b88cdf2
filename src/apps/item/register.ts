import { isSwitch } from "../../rules/character/modifiers";
import { effectForm, effectList } from "./effect-form";
import { optionsOf } from "./inputs";
import { GrizzledItemSheet } from "./sheet";
import { ITEM_TYPES } from "./views";

export function registerItemSheets(): void {
  Handlebars.registerHelper({
    gzOptions: optionsOf,
    gzEffectForm: effectForm,
    gzEffectList: effectList,
    gzIsSwitch: isSwitch,
    gzJson: (value: unknown) => JSON.stringify(value ?? {}),
  });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, "grizzled", GrizzledItemSheet, {
    types: ITEM_TYPES,
    makeDefault: true,
    label: "GRIZZLED.ItemSheet.label",
  });
}
