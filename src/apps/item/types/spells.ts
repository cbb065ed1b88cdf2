import { signed, t } from "../../../foundry/text";
import { TIERS, type Tier } from "../../../rules/common/vocabulary";
import { effectSentence } from "../sentences";
import { fieldFacts, type EffectSetting, type Fact, type ItemView, type Passage } from "../view";
import { carriedFacts, carriedPassages } from "./carried";

type Magic = Item.OfType<"spell" | "scroll">;

function tiersOf({ type, system }: Magic): { tier: Tier; heading: string }[] {
  if (type === "scroll") return [{ tier: "success", heading: t("ItemSheet.section.used") }];
  const tiers = TIERS.filter((tier) => tier !== "warped" || system.caster === "mage");
  return tiers.map((tier) => ({ tier, heading: t(`Outcome.${tier}`) }));
}

function subtitle({ system: { caster, powerLevel } }: Magic): string[] {
  return [t("ItemSheet.spellOf", { caster: t(`Caster.${caster}`) }), t("Cast.powerLevel", { powerLevel })];
}

function facts(item: Magic): Fact[] {
  const { range, duration, save } = item.system;
  return fieldFacts(item, { range, duration, save: save ? t(`Save.${save}`) : t("ItemSheet.none") });
}

function passages(item: Magic): Passage[] {
  const { tiers, save } = item.system;
  return tiersOf(item).map(({ tier, heading }) => ({
    heading,
    text: tiers[tier].text,
    points: tiers[tier].effects.map((effect) => effectSentence(effect, "spell", !!save)),
  }));
}

const effects = ({ system }: Magic): EffectSetting => ({ bearer: "spell", hasSave: !!system.save });
const context = (item: Magic) => ({ tiers: tiersOf(item) });

export const spell: ItemView<"spell"> = {
  template: "spell",
  subtitle,
  facts(item) {
    const more = item.system.repeatPenalty;
    const repeatPenalty = more && t("ItemSheet.difficulty", { more: signed(more) });
    return [...facts(item), ...fieldFacts(item, { repeatPenalty })];
  },
  traits: ["lost"],
  passages,
  effects,
  context,
};

export const scroll: ItemView<"scroll"> = {
  template: "scroll",
  subtitle: (item) => [t(`ScrollForm.${item.system.form}`), ...subtitle(item)],
  facts: (item) => [
    ...facts(item),
    ...fieldFacts(item, { casterLevel: item.system.casterLevel }),
    ...carriedFacts(item),
  ],
  passages: (item) => [...passages(item), ...carriedPassages(item)],
  effects,
  context,
};
