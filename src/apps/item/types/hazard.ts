import { signed, t } from "../../../foundry/text";
import { effectSentence } from "../sentences";
import { fieldFacts, type ItemView } from "../view";

export const hazard: ItemView<"hazard"> = {
  template: "hazard",
  facts(item) {
    const { save, attacks, bonus, targets } = item.system;
    return fieldFacts(item, { bonus: attacks && signed(bonus), save: save && t(`Save.${save}`), targets });
  },
  passages(item) {
    const { text, effects, save } = item.system;
    const points = effects.map((effect) => effectSentence(effect, "hazard", !!save));
    return [{ heading: t("ItemSheet.section.sprung"), text, points }];
  },
  effects: ({ system }) => ({ bearer: "hazard", hasSave: !!system.save }),
};
