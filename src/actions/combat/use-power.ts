import { veiled } from "../../foundry/appearance";
import { filledIn } from "../../foundry/dice";
import { refuse } from "../../foundry/refusal";
import { plainText, spanText, t } from "../../foundry/text";
import type { Mode } from "../../foundry/versions";
import { can, isCreature, type Creature } from "../../models/kinds";
import { whyCannotAttack, whyHelpless } from "../../rules/combat/obstacles";
import { isRecharging, rollPower } from "../../rules/combat/powers";
import type { Effect, Roller } from "../../rules/effects/effects";
import { editorOf } from "../../rules/effects/kinds";
import { wouldHelp } from "../../rules/magic/tiers";
import { actUpkeep, bearerOf, refuseIf } from "../rolls/options";
import { inRollQueue } from "../rolls/post-roll";
import { targetedFor, type Aim } from "../rolls/recipients";
import { RollCard } from "../rolls/roll-card";

export type PowerItem = Item.OfType<"power">;

export interface PowerOptions {
  /** By default, the user's targets. */
  targets?: Creature[];
  mode?: Mode;
}

/** Whom a power is for. One that touches only its user reaches nobody. */
export function aimOfPower({ actor, system: { effects, targets } }: PowerItem): Aim {
  const onOthers = effects.filter(({ on }) => on !== "self");
  return {
    from: isCreature(actor) ? actor : undefined,
    intent: onOthers.length > 0 && onOthers.every(wouldHelp) ? "help" : "harm",
    most: onOthers.length ? targets || Infinity : 0,
  };
}

export function requireReady(power: PowerItem): Creature {
  const actor = bearerOf(power);
  const { vitals, conditions } = actor.system;
  refuseIf(actor, (power.system.free ? whyHelpless : whyCannotAttack)(vitals, conditions));
  if (isRecharging(conditions, power.id)) refuse("recharging", { what: power.name });
  return actor;
}

function rollerOnto(card: RollCard, power: PowerItem, part: "chance" | "recharge" | Effect): Roller {
  return async (formula) => {
    const thrown = await card.dice.throw(filledIn(formula, { level: card.actor.system.stats.level }));
    if (part === "chance")
      card.sum(t("Power.chance"), thrown, [], { against: t("Power.needs", { chance: power.system.chance }) });
    else if (part !== "recharge" && thrown.faces.length)
      card.sum(t((formula === part.formula && editorOf(part.kind).formulaLabel) || "Cast.lasts"), thrown);
    return thrown.total;
  };
}

async function unleash(power: PowerItem, meant: Creature[], mode?: Mode) {
  const actor = requireReady(power);
  const { description, area, save, free } = power.system;
  const { most } = aimOfPower(power);
  if (most > 0 && meant.length > most) refuse("tooManyRecipients", { most });
  const targets = most > 0 ? meant : [];
  const card = new RollCard(actor, mode);
  const { works, onTargets, onSelf, costs } = await rollPower(power, power.system, (part) =>
    rollerOnto(card, power, part),
  );
  if (works && description) card.passage("", plainText(description));
  for (const { length, unit } of costs)
    card.passage(
      "",
      t("Power.recharges", { time: spanText({ length: length ?? 1, unit }) }),
      can(actor, "hideNumbers"),
    );
  if (!targets.length) card.row(undefined, onTargets, { save, most: power.system.targets });
  for (const target of targets) card.row(target, onTargets, { save });
  card.row(actor, onSelf, { automatic: true });
  card.spend([...(free ? [] : actUpkeep(actor)), ...costs]);
  const heading = { title: power.name, subtitle: veiled(area, actor), img: power.img ?? "" };
  return works
    ? card.post("cast", heading, "power", t("Power.used"), "odd")
    : card.post("cast", heading, "failed", t("Power.fizzled"), "plain");
}

export async function usePower(power: PowerItem, options: PowerOptions = {}) {
  const targets = [...new Set(options.targets ?? targetedFor(aimOfPower(power)))];
  return inRollQueue(bearerOf(power), () => unleash(power, targets, options.mode));
}
