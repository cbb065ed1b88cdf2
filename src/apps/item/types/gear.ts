import { ailmentName } from "../../../foundry/ailments";
import { t } from "../../../foundry/text";
import { durationText, effectSentence } from "../sentences";
import { spellChoicesFor, spellNamesIn } from "../spellbook";
import { fieldFacts, labelOf, type ItemView } from "../view";
import { carriedFacts, carriedPassages, feet } from "./carried";

export const gear: ItemView<"gear"> = {
  template: "gear",
  facts(item, catalogue) {
    const { light, ammunition, aid } = item.system;
    const { radius, turns, fuel } = light;
    return [
      ...fieldFacts(item, {
        ammunition: ammunition && t(`Ammunition.${ammunition}`),
        aid: aid && t(`ItemSheet.aid.${aid}`),
        capacity: item.system.capacity && String(item.system.capacity),
        light: radius && feet(radius),
        poison: item.system.poison && ailmentName(item.system.poison),
      }),
      { label: t("ItemSheet.field.burns"), value: radius && turns && durationText(String(turns), "turns") },
      { label: t("Item.gear.FIELDS.light.fuel.label"), value: radius && (catalogue.get(fuel) ?? fuel) },
      ...carriedFacts(item),
    ];
  },
  traits: ["dressing", "usedUp"],
  passages(item, catalogue) {
    const { effects, save } = item.system;
    const points = effects.map((effect) => effectSentence(effect, "gear", !!save));
    const spells = spellNamesIn(item, catalogue).map(({ label }) => label);
    return [
      { heading: labelOf(item, "spells"), points: spells },
      { heading: t("ItemSheet.section.used"), points },
      ...carriedPassages(item),
    ];
  },
  effects: ({ system }) => ({ bearer: "gear", hasSave: !!system.save }),
  pack: ({ system }) => (system.light.radius > 0 ? "equipment" : "spells"),
  context: (item) => ({ isGM: game.user.isGM, spellChoices: spellChoicesFor(item) }),
};
