import { settings } from "../../foundry/settings";
import { signed, t } from "../../foundry/text";
import { isAffliction, isCarried, isItem, type CarriedItem } from "../../models/kinds";
import { BANDS } from "../../rules/combat/attack";
import { formatMoney } from "../../rules/economy/money";
import type { Catalogue } from "./catalogue";
import { capitalised, fieldLabel } from "./form";
import { durationText, formulaText } from "./sentences";

/** A field's name and its value. One with nothing to say is left off the page. */
type Fact = [name: string, value: string | number | false];

const money = (pence: number) => pence > 0 && formatMoney(pence, settings.coinage());
const feet = (length: string | number) => t("ItemSheet.feet", { length });

function magic(item: Item.OfType<"spell" | "scroll">): Fact[] {
  const { range, duration, save, repeatPenalty } = item.system;
  return [
    ["range", range],
    ["duration", duration],
    ["save", save ? t(`Save.${save}`) : t("ItemSheet.none")],
    isItem(item, "scroll")
      ? ["casterLevel", item.system.casterLevel]
      : ["repeatPenalty", repeatPenalty && t("ItemSheet.difficulty", { more: signed(repeatPenalty) })],
  ];
}

function weapon({ system }: Item.OfType<"weapon">): Fact[] {
  const { range, bonus, count, ammunition, reloadRounds, save } = system;
  const bands = BANDS.map((band) => range[band]);
  return [
    ["damage", formulaText(system.damage) || t("ItemSheet.none")],
    ["bonus", bonus && signed(bonus)],
    ["count", count > 1 && count],
    ["range", bands.some(Boolean) && feet(bands.join(" / "))],
    ["ammunition", ammunition && t(`Ammunition.${ammunition}`)],
    ["reloadRounds", !system.lock && reloadRounds],
    ["clubDamage", system.kind !== "melee" && formulaText(system.clubDamage)],
    ["piercing", system.piercing],
    ["weakAgainst", system.weakAgainst],
    ["uselessAgainst", system.uselessAgainst],
    ["save", save && t(`Save.${save}`)],
  ];
}

function armor({ system: { kind, ac, weight } }: Item.OfType<"armor">): Fact[] {
  return [
    ["ac", kind === "body" ? ac : signed(ac)],
    ["weight", weight !== "none" && t(`ItemSheet.weight.${weight}`)],
  ];
}

function gear({ system: { light, ammunition, aid } }: Item.OfType<"gear">, catalogue: Catalogue): Fact[] {
  return [
    ["ammunition", ammunition && t(`Ammunition.${ammunition}`)],
    ["aid", aid && t(`ItemSheet.aid.${aid}`)],
    ["light", light.radius && feet(light.radius)],
    ["burns", light.radius && light.turns && durationText(String(light.turns), "turns")],
    ["fuel", light.radius && (catalogue.get(light.fuel) ?? light.fuel)],
  ];
}

function carried({ system: { price, quantity, load, bundle } }: CarriedItem): Fact[] {
  const burden = t(`ItemSheet.load.${load}`);
  return [
    ["price", money(price)],
    ["quantity", quantity !== 1 && String(quantity)],
    ["load", load !== "none" && (bundle > 1 ? t("ItemSheet.perBundle", { load: burden, bundle }) : burden)],
  ];
}

function injury({ system: { severity, part, regrowth } }: Item.OfType<"injury">): Fact[] {
  return [
    ["severity", severity],
    ["part", part && t(`ItemSheet.part.${part}`)],
    ["regrown", regrowth.since !== null && `${regrowth.percent}%`],
  ];
}

function service({ system }: Item.OfType<"service">, catalogue: Catalogue): Fact[] {
  return [
    ["spell", catalogue.get(system.spell) ?? system.spell],
    ["level", String(system.level)],
    ["price", money(system.price)],
    ["pricePerLevel", money(system.pricePerLevel)],
    ["delivers", t(`ItemSheet.delivers.${system.delivers}`)],
  ];
}

/** The figures at the head of an item's page. */
export function factsOf(item: Item.Implementation, catalogue: Catalogue) {
  const facts: Fact[] = [];
  if (isItem(item, "spell") || isItem(item, "scroll")) facts.push(...magic(item));
  if (isItem(item, "weapon")) facts.push(...weapon(item));
  if (isItem(item, "armor")) facts.push(...armor(item));
  if (isItem(item, "gear")) facts.push(...gear(item, catalogue));
  if (isCarried(item)) facts.push(...carried(item));
  if (isItem(item, "injury")) facts.push(...injury(item));
  if (isItem(item, "service")) facts.push(...service(item, catalogue));
  if (isAffliction(item)) {
    const { duration, unit } = item.system.lasts;
    facts.push(["lasts", duration && durationText(duration, unit)]);
  }
  return facts
    .filter(([, value]) => value)
    .map(([name, value]) => ({ label: fieldLabel(name), value: capitalised(String(value)) }));
}
