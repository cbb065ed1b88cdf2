import { t } from "../../../foundry/text";
import { fieldFacts, type ItemView } from "../view";
import { priceText } from "./carried";

export const service: ItemView<"service"> = {
  template: "service",
  subtitle: ({ system }, type) => [type, t(`ItemSheet.provider.${system.provider}`)],
  facts(item, catalogue) {
    const { spell, level, price, pricePerLevel, delivers } = item.system;
    return fieldFacts(item, {
      spell: catalogue.get(spell) ?? spell,
      level: String(level),
      price: priceText(price),
      pricePerLevel: priceText(pricePerLevel),
      delivers: t(`ItemSheet.delivers.${delivers}`),
    });
  },
  traits: ["needsLaboratory", "travel"],
  pack: () => "spells",
};
