import { t } from "../../../foundry/text";
import { chanceText, modifiersText } from "../../shared/words";
import { labelOf, type ItemView } from "../view";

export const profession: ItemView<"profession"> = {
  template: "profession",
  subtitle: ({ system }, type) => [type, t(`Walk.${system.walk}`)],
  facts: () => [],
  passages(item, catalogue) {
    const knacks = item.system.knacks.map(({ name, chance }) => `${name}, ${chanceText(chance)}`);
    const trappings = item.system.trappings.map(({ key, quantity }) => {
      const name = catalogue.get(key) ?? key;
      return quantity > 1 ? t("ItemSheet.several", { name, quantity }) : name;
    });
    return [
      { heading: labelOf(item, "modifiers"), text: modifiersText(item.system.modifiers) },
      { heading: labelOf(item, "knacks"), points: knacks },
      { heading: labelOf(item, "trappings"), points: trappings },
    ];
  },
  pack: () => "equipment",
};
