import { nameOf } from "../../foundry/appearance";
import { targeted } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import type { Tone } from "../../models/cards/card";
import type { Creature } from "../../models/kinds";
import type { AttackOutcome } from "../../rules/combat/attack";
import { bearerOf } from "../rolls/options";
import { inRollQueue } from "../rolls/post-roll";
import { RollCard } from "../rolls/roll-card";
import type { AttackOptions } from "./describe-attack";
import { rollAttack } from "./roll-attack";
import type { Weapon } from "./weapons";

const TONES: Record<AttackOutcome | "misfire", Tone> = {
  critical: "great",
  hit: "good",
  untargeted: "plain",
  miss: "bad",
  misfire: "bad",
  fumble: "dire",
};

export function soleTarget(): Creature | undefined {
  const targets = targeted();
  return targets.length > 1 ? refuse("oneTarget") : targets[0];
}

async function makeAttack(weapon: Weapon, target: Creature | undefined, options: AttackOptions) {
  const actor = bearerOf(weapon);
  const card = new RollCard(actor, options.mode);
  const { grip, result } = await rollAttack(card, weapon, target, options);
  const subtitle = target ? t("Card.against", { name: nameOf(target) }) : t(`Attack.${grip}`);
  const words = t(`Attack.outcome.${result.outcome}`, { total: result.total });
  const heading = { title: weapon.name, subtitle, img: weapon.img ?? "" };
  const message = await card.post("attack", heading, result.outcome, words, TONES[result.outcome]);
  Hooks.callAll("grizzled.attack", { actor, weapon, target, ...result, message });
  return message;
}

export async function attack(weapon: Weapon, options: AttackOptions = {}) {
  const target = options.target === undefined ? soleTarget() : (options.target ?? undefined);
  return inRollQueue(bearerOf(weapon), () => makeAttack(weapon, target, options));
}
