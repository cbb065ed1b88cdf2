import { affliction, injury } from "./types/afflictions";
import { ailment } from "./types/ailments";
import { armor } from "./types/armor";
import { gear } from "./types/gear";
import { hazard } from "./types/hazard";
import { power } from "./types/power";
import { profession } from "./types/profession";
import { service } from "./types/service";
import { scroll, spell } from "./types/spells";
import { valuable } from "./types/valuable";
import { weapon } from "./types/weapon";
import type { ItemType, ItemView } from "./view";

const VIEWS: { [Type in ItemType]: ItemView<Type> } = {
  spell,
  scroll,
  weapon,
  power,
  armor,
  gear,
  valuable,
  profession,
  injury,
  corruption: affliction,
  rebuke: affliction,
  poison: ailment,
  disease: ailment,
  curse: ailment,
  service,
  hazard,
};

export const ITEM_TYPES = Object.keys(VIEWS);

/** The sheet is registered for `ITEM_TYPES` alone, so its item is one that the view takes. */
export function viewOf(item: Item.Implementation) {
  const view = VIEWS[item.type as ItemType] as unknown as ItemView<ItemType>;
  return { view, item: item as Item.OfType<ItemType> };
}
