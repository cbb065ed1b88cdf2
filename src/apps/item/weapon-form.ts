import { t } from "../../foundry/text";
import { BANDS } from "../../rules/combat/attack";
import { AMMUNITION, LOCKS, WEAPON_KINDS } from "../../rules/common/vocabulary";
import { optionsOf, present, type Block, type Form } from "./form";

/** A field shows where it suits the kind of weapon, and wherever it is set, since it still counts in play. */
export function weaponBlocks({ system, parent }: Item.OfType<"weapon">, form: Form): Block[] {
  const blank = t("ItemSheet.none");
  const isGun = system.kind === "firearm";
  const shoots = system.kind !== "melee" && system.kind !== "thrown";
  const reloads = !!system.lock || system.reloadRounds > 0;
  return present<Block>(
    form.choice("kind", optionsOf(WEAPON_KINDS, "WeaponKind")),
    form.formula("damage", "damage", ["level"], blank),
    form.whole("bonus"),
    form.whole("count"),
    ...BANDS.map((band) => form.at("range").optionalWhole(band)),
    form.whole("piercing"),
    form.optionalWhole("weakAgainst"),
    form.optionalWhole("uselessAgainst"),
    (shoots || !!system.ammunition) && {
      ...form.choice("ammunition", optionsOf(AMMUNITION, "Ammunition"), { blank }),
      size: "wide",
    },
    (isGun || !!system.lock) && form.choice("lock", optionsOf(LOCKS, "Lock"), { blank }),
    !system.lock && (shoots || reloads) && form.whole("reloadRounds"),
    system.kind !== "melee" && form.formula("clubDamage", "clubDamage", ["level"], blank),
    form.flag("twoHanded"),
    form.flag("natural"),
    system.piercing > 0 && form.flag("piercesAtShortOnly"),
    (isGun || system.rifled) && form.flag("rifled"),
    (isGun || system.needsRest) && form.flag("needsRest"),
    (reloads || !system.loaded) && form.flag("loaded"),
    (!!parent || system.dropped) && form.flag("dropped"),
    (!!parent || system.broken) && form.flag("broken"),
  );
}
