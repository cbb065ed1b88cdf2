import { filledIn } from "../../foundry/dice";
import { loadTable } from "../../foundry/tables";
import { hasProperty } from "../../models/items/secrets";
import { isCarried, isCharacter, isItem, itemsOf, type Creature } from "../../models/kinds";
import { damageDealt, damageDice, damageMultipliers, gripsOf } from "../../rules/combat/attack";
import { dealtBy, withTags } from "../../rules/combat/damage-tags";
import { moveEffects, MOVES } from "../../rules/combat/moves";
import { highestOf } from "../../rules/common/formula";
import { rowEffects, type TableKey } from "../../rules/common/tables";
import { isOneOf, TIERS, type Tier } from "../../rules/common/vocabulary";
import type { Allowance } from "../../rules/effects/allowance";
import {
  rolled,
  rollEffects,
  type Effect,
  type RolledEffect,
  type Roller,
} from "../../rules/effects/effects";
import { isWritten, tierOf } from "../../rules/magic/tiers";
import { worstTurning } from "../../rules/magic/turning";
import type { SpellLike } from "../magic/aim";
import { powerAsSpell } from "../magic/item-power";

function highest(references: Record<string, string | number>): Roller {
  return async (formula) => highestOf(filledIn(formula, references));
}

/** What each row of a table can do, or one row of nothing if no table was rolled on. */
async function tableResults(key: TableKey | null, on: Effect["on"], roll: Roller): Promise<RolledEffect[][]> {
  if (!key) return [[]];
  const { rows } = await loadTable(key);
  return Promise.all(rows.map((row) => rowEffects(row, on, "injury", roll)));
}

async function ofWeapon(
  actor: Creature,
  weapon: Item.OfType<"weapon">,
  outcome: string,
): Promise<Allowance[]> {
  const { stats, conditions } = actor.system;
  const { level } = stats;
  // Prowess may have been moved since the blow was struck.
  const spare = isCharacter(actor) ? Math.max(0, stats.combatBonus - 1 - actor.system.prowess.damage) : 0;
  const allowances: Allowance[] = [];
  for (const grip of gripsOf(weapon.system)) {
    const written = damageDice(weapon.system, grip, stats);
    const dice = written && filledIn(written, { level });
    const roll = highest({ level, weapon: dice || "1" });
    const multipliers = damageMultipliers(
      { grip, sneak: true, braced: weapon.system.braces },
      stats,
      conditions,
    );
    const blow = dice ? [damageDealt(highestOf(dice) + stats.damage.total + spare, multipliers)] : [];
    const hit = [
      ...blow.map((amount) => rolled("damage", { amount })),
      ...(await rollEffects(weapon.system.effects, roll)),
      ...(weapon.system.coating ? [rolled("inflict", { affliction: weapon.system.coating })] : []),
    ];
    const firearm = weapon.system.lock && grip === "missile" ? "firearm-" : "";
    const table = outcome === "critical" || outcome === "fumble" ? (`${firearm}${outcome}` as const) : null;
    for (const result of await tableResults(table, "target", roll))
      for (const move of MOVES)
        allowances.push({
          effects: [...dealtBy(weapon.system, grip, [...hit, ...result]), ...moveEffects(move, "")],
          most: 1,
          save: weapon.system.save,
        });
  }
  return allowances;
}

async function ofMagic(source: SpellLike, tier: Tier, level: number): Promise<Allowance[]> {
  const { tiers, save } = source.system;
  const { effects: written, most } = tierOf(tiers, tier);
  const roll = highest({ level });
  const effects = (await rollEffects(written, roll))
    .filter(({ on }) => on !== "self")
    .flatMap((effect) => (effect.kind === "turn" ? worstTurning(effect) : effect));
  const wear = source.type === "spell" ? [rolled("repeat", { amount: Infinity })] : [];
  const twists = await tableResults(
    tier === "warped" && !isWritten(tiers.warped) ? "warp" : null,
    "self",
    roll,
  );
  return twists.map((twist) => ({
    effects: [...withTags([...effects, ...twist], ["magic"]), ...wear],
    most,
    save,
  }));
}

async function ofEffects({ system }: Item.OfType<"power" | "gear">, level: number): Promise<Allowance> {
  const effects = await rollEffects(system.effects, highest({ level }));
  return {
    effects: effects.filter(({ on }) => on !== "self"),
    most: system.targets || Infinity,
    save: system.save,
  };
}

/** All that they could have done to others with a roll of this outcome. A scroll or a magic item counts only as it is `spent`. */
export async function allowancesOf(actor: Creature, outcome: string, spent = ""): Promise<Allowance[]> {
  const used = actor.items.get(spent);
  if (isItem(used, "scroll")) return ofMagic(used, "success", used.system.casterLevel);
  if (isCarried(used) && hasProperty(used, "power") && outcome === "success")
    return ofMagic(powerAsSpell(used), "success", actor.system.stats.level);
  if (isItem(used, "gear") && outcome === "used") return [await ofEffects(used, actor.system.stats.level)];
  if (outcome === "passed") return [{ effects: [rolled("firstAid")], most: 1, save: "" }];
  if (outcome === "power")
    return Promise.all(itemsOf(actor, "power").map((power) => ofEffects(power, actor.system.stats.level)));
  const each = isOneOf(TIERS, outcome)
    ? itemsOf(actor, "spell").map((spell) => ofMagic(spell, outcome, actor.system.stats.level))
    : itemsOf(actor, "weapon").map((weapon) => ofWeapon(actor, weapon, outcome));
  return (await Promise.all(each)).flat();
}
