import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { isInUse } from "../../models/items/fitting";
import { hasProperty, isKnown, unveiled } from "../../models/items/secrets";
import { isCarried, isItem, type CarriedItem } from "../../models/kinds";
import { whyCannotAttack } from "../../rules/combat/obstacles";
import { tabulate, TIERS } from "../../rules/common/vocabulary";
import { afterUse, usesLeft } from "../../rules/magic/magic-items";
import { merged } from "../../writer/changes";
import type { Transaction } from "../../writer/transaction";
import { actUpkeep, bearerOf, refuseIf } from "../rolls/options";
import { inRollQueue } from "../rolls/post-roll";
import { targetedFor } from "../rolls/recipients";
import { RollCard } from "../rolls/roll-card";
import { rollOnto } from "../rolls/roll-onto";
import { aimOf, type SpellLike } from "./aim";
import type { CastOptions } from "./cast";
import { workSpell } from "./spell-effects";

/** An item's power works as a scroll does. What it does to its own user is left out, as that needs no press. */
export function powerAsSpell({ name, actor, system }: CarriedItem): SpellLike {
  const { text, targets, save, effects } = system.magic.power;
  const tier = { text, targets, effects: effects.filter(({ on }) => on !== "self") };
  return {
    type: "scroll",
    name,
    actor,
    system: { tiers: tabulate(TIERS, () => tier), save, range: "", duration: "" },
  };
}

/** Refuses unless its power can be used now. Gear is taken up as it is used. */
export function requireCharged(item: Item.Implementation, time = game.time.worldTime): CarriedItem {
  const words = { name: item.actor ?? "", what: item.name };
  if (!isCarried(item) || !hasProperty(item, "power")) return refuse("notUsable", words);
  if (item.system.quantity < 1) refuse("noneLeft", words);
  if (isItem(item, "weapon") && item.system.broken) refuse("broken", words);
  if ((isItem(item, "weapon") || isItem(item, "armor")) && !isInUse(item)) refuse("magic.notInUse", words);
  const left = usesLeft(item.system.magic, time);
  if (!left.charges) refuse("magic.noCharges", words);
  if (!left.daily) refuse("magic.notToday", words);
  return item;
}

export function spendUse(tx: Transaction, item: Item.Implementation): void {
  const magic = afterUse(requireCharged(item, tx.time).system.magic, tx.time);
  tx.edit(item, (source) => merged(source, { system: { magic, equipped: true } }));
}

/** What an unidentified thing does, for the GM alone, since some of it may be in words only. */
export function confideText(card: RollCard, item: CarriedItem): void {
  const truth = unveiled(item);
  if (truth === item || !isCarried(truth)) return;
  const { text } = isItem(truth, "scroll") ? truth.system.tiers.success : truth.system.magic.power;
  card.passage(truth.name, isKnown(item, "power") ? "" : text, true);
}

export async function useItemPower(
  given: Item.Implementation,
  options: Pick<CastOptions, "targets" | "mode"> = {},
) {
  const actor = bearerOf(given);
  const spell = powerAsSpell(requireCharged(given));
  const { effects } = spell.system.tiers.success;
  const targets = effects.length ? [...new Set(options.targets ?? targetedFor(aimOf(spell)))] : [];
  return inRollQueue(actor, async () => {
    const item = requireCharged(given);
    refuseIf(actor, whyCannotAttack(actor.system.vitals, actor.system.conditions));
    const { power, toll } = item.system.magic;
    const { level } = actor.system.stats;
    const card = new RollCard(actor, options.mode);
    await workSpell(card, spell, { tier: "success", level, targets });
    confideText(card, item);
    for (const own of [power.effects.filter(({ on }) => on === "self"), toll])
      card.row(actor, await rollOnto(card, own, level, item.name), { automatic: true });
    card.spend(actUpkeep(actor));
    card.costs.source = item.id ?? "";
    return card.post("cast", { title: item.name, img: item.img ?? "" }, "success", t("Magic.used"), "odd");
  });
}
