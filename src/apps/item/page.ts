import { t } from "../../foundry/text";
import { isAffliction, isCarried, isItem } from "../../models/kinds";
import type { AfflictionType } from "../../rules/life/afflictions";
import type { Modifier } from "../../rules/character/modifiers";
import { TIERS, type Tier } from "../../rules/common/vocabulary";
import { chanceText, modifiersText } from "../shared/words";
import type { Catalogue } from "./catalogue";
import { factsOf } from "./facts";
import { capitalised, fieldLabel } from "./form";
import { effectSentence } from "./sentences";

interface Passage {
  heading: string;
  text?: string;
  points?: string[];
}

/** The flags that a page mentions when they are set. */
const TRAITS = [
  "lost",
  "twoHanded",
  "natural",
  "rifled",
  "needsRest",
  "piercesAtShortOnly",
  "dropped",
  "broken",
  "fatal",
  "recovered",
  "needsLaboratory",
  "travel",
];

export function tiersOf({ type, system }: Item.OfType<"spell" | "scroll">): Tier[] {
  if (type === "scroll") return ["success"];
  return TIERS.filter((tier) => tier !== "warped" || system.caster === "mage");
}

export function subtitleOf(item: Item.Implementation): string {
  const type = game.i18n.localize(`TYPES.Item.${item.type}`);
  const line = (...parts: string[]) => parts.filter(Boolean).join(" · ");
  if (isItem(item, "spell") || isItem(item, "scroll")) {
    const { caster, powerLevel } = item.system;
    return line(
      isItem(item, "scroll") ? t(`ScrollForm.${item.system.form}`) : "",
      t("ItemSheet.spellOf", { caster: t(`Caster.${caster}`) }),
      t("Cast.powerLevel", { powerLevel }),
    );
  }
  if (isItem(item, "weapon")) {
    const { kind, lock } = item.system;
    return line(type, t(`WeaponKind.${kind}`), lock && t(`Lock.${lock}`));
  }
  if (isItem(item, "injury")) {
    const { region, side } = item.system;
    return line(type, capitalised(t(`Region.${region}`)), side && t(`ItemSheet.side.${side}`));
  }
  if (isItem(item, "armor")) return line(type, t(`ItemSheet.armor.${item.system.kind}`));
  if (isItem(item, "profession")) return line(type, t(`Walk.${item.system.walk}`));
  return isItem(item, "service") ? line(type, t(`ItemSheet.provider.${item.system.provider}`)) : type;
}

function modifiers(label: string, list: readonly Modifier[]): Passage {
  return { heading: fieldLabel(label), text: modifiersText(list) };
}

function magic(item: Item.OfType<"spell" | "scroll">): Passage[] {
  const { tiers, save } = item.system;
  return tiersOf(item).map((tier) => ({
    heading: item.type === "spell" ? t(`Outcome.${tier}`) : t("ItemSheet.section.used"),
    text: tiers[tier].text,
    points: tiers[tier].effects.map((effect) => effectSentence(effect, "spell", !!save)),
  }));
}

function profession({ system }: Item.OfType<"profession">, catalogue: Catalogue): Passage[] {
  const trappings = system.trappings.map(({ key, quantity }) => {
    const name = catalogue.get(key) ?? key;
    return quantity > 1 ? t("ItemSheet.several", { name, quantity }) : name;
  });
  const knacks = system.knacks.map(({ name, chance }) => `${name}, ${chanceText(chance)}`);
  return [
    modifiers("modifiers", system.modifiers),
    { heading: fieldLabel("knacks"), points: knacks },
    { heading: fieldLabel("trappings"), points: trappings },
  ];
}

function affliction(item: Item.OfType<AfflictionType>): Passage[] {
  const { consequence, ending, onset } = item.system;
  const wound = isItem(item, "injury") ? item.system : null;
  const aid = wound?.easedBy && t(`ItemSheet.aid.${wound.easedBy}`).toLocaleLowerCase();
  const healing = wound && !wound.fatal ? `${t(`ItemSheet.healing.${wound.healing}`)}.` : "";
  return [
    { heading: fieldLabel("consequence"), text: consequence },
    {
      heading: t("ItemSheet.section.onset"),
      points: onset.map((effect) => effectSentence(effect, "onset", false)),
    },
    modifiers("modifiers", item.system.modifiers),
    ...(aid
      ? [{ heading: t("ItemSheet.withAid", { aid }), text: modifiersText(wound.eased) || t("Term.None") }]
      : []),
    { heading: fieldLabel("ending"), text: ending || healing },
  ];
}

/** An item as it is read. */
export function pageOf(item: Item.Implementation, catalogue: Catalogue) {
  const passages: Passage[] = [];
  if (isItem(item, "spell") || isItem(item, "scroll")) passages.push(...magic(item));
  if (isItem(item, "weapon")) {
    const { effects, save } = item.system;
    const points = effects.map((effect) => effectSentence(effect, "weapon", !!save));
    passages.push({ heading: t("ItemSheet.section.hit"), points });
  }
  if (isCarried(item)) passages.push(modifiers("whileEquipped", item.system.modifiers));
  if (isItem(item, "profession")) passages.push(...profession(item, catalogue));
  if (isAffliction(item)) passages.push(...affliction(item));
  return {
    facts: factsOf(item, catalogue),
    traits: TRAITS.filter((name) => foundry.utils.getProperty(item.system, name) === true).map(fieldLabel),
    passages: passages.filter(({ text, points }) => text || points?.length),
  };
}
