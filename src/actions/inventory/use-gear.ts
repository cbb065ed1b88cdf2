import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { itemsAtHand } from "../../models/items/containers";
import { isCreature, isItem, type Creature } from "../../models/kinds";
import { whyCannotAttack } from "../../rules/combat/obstacles";
import { wouldHelp } from "../../rules/magic/tiers";
import { actUpkeep, bearerOf, refuseIf } from "../rolls/options";
import { inRollQueue } from "../rolls/post-roll";
import type { Aim } from "../rolls/recipients";
import { RollCard } from "../rolls/roll-card";
import { rollOnto } from "../rolls/roll-onto";

type Gear = Item.OfType<"gear">;

export function isUsableGear(item: Item.Implementation | undefined): boolean {
  return isItem(item, "gear") && item.system.effects.length > 0;
}

export function aimOfGear({ actor, system: { effects, targets } }: Gear): Aim {
  const onOthers = effects.filter(({ on }) => on !== "self");
  return {
    from: isCreature(actor) ? actor : undefined,
    intent: onOthers.length > 0 && onOthers.every(wouldHelp) ? "help" : "harm",
    most: targets || Infinity,
  };
}

/** With no targets, as for a trap that is laid, its card waits for whoever comes. */
export async function useGear(gear: Gear, targets: Creature[]) {
  const actor = bearerOf(gear);
  return inRollQueue(actor, async () => {
    const { quantity, effects: written, save, targets: most } = gear.system;
    refuseIf(actor, whyCannotAttack(actor.system.vitals, actor.system.conditions));
    if (quantity < 1) refuse("noneLeft", { name: actor, what: gear.name });
    const card = new RollCard(actor);
    const effects = await rollOnto(card, written, actor.system.stats.level, gear.name);
    const others = effects.filter(({ on }) => on !== "self");
    if (!targets.length) card.row(undefined, others, { save, most });
    for (const target of targets) card.row(target, others, { save });
    card.row(
      actor,
      effects.filter(({ on }) => on === "self"),
      { save },
    );
    card.spend(actUpkeep(actor));
    card.costs.source = gear.id ?? "";
    return card.post("cast", { title: gear.name, img: gear.img ?? "" }, "used", t("Card.gearUsed"), "plain");
  });
}

/** What would help their next try at First Aid. */
export function dressingOf(healer: Creature): Gear | undefined {
  return itemsAtHand(healer, "gear").find(({ system }) => system.dressing && system.quantity > 0);
}
