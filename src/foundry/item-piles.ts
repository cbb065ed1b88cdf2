import { AFFLICTION_TYPES } from "../rules/life/afflictions";
import { t } from "./text";

interface Piled {
  system?: Record<string, unknown>;
}

/** Whatever changes hands arrives unequipped. The module also tries this on an empty object. */
function unequipped(data: Piled): Piled {
  if (data.system?.equipped) data.system.equipped = false;
  return data;
}

/** The purse is one sum of pence, so the module is given one coin and never has to make change. */
function integration() {
  return {
    VERSION: "1.0.0",
    ACTOR_CLASS_TYPE: "fighter",
    ITEM_CLASS_LOOT_TYPE: "gear",
    ITEM_CLASS_WEAPON_TYPE: "weapon",
    ITEM_CLASS_EQUIPMENT_TYPE: "armor",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [
      { path: "type", filters: ["spell", "power", "profession", "service", ...AFFLICTION_TYPES].join() },
      { path: "system.natural", filters: "true" },
    ],
    ITEM_SIMILARITIES: [
      "name",
      "type",
      ...["key", "broken", "loaded", "litAt", "burned"].map((field) => `system.${field}`),
    ],
    ITEM_TRANSFORMER: unequipped,
    CURRENCIES: [
      {
        type: "attribute",
        name: t("Trade.pence"),
        img: "systems/grizzled/icons/two-coins.svg",
        abbreviation: "{#}d",
        data: { path: "system.money.carried" },
        primary: true,
        exchangeRate: 1,
      },
    ],
    CURRENCY_DECIMAL_DIGITS: 1,
  };
}

export function tellItemPiles(): void {
  const api = foundry.utils.getProperty(game, "itempiles.API") as {
    addSystemIntegration(data: object): void;
  };
  api.addSystemIntegration(integration());
}
