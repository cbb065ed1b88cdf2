import { appearanceOf } from "../../foundry/appearance";
import { audienceFor } from "../../foundry/chat";
import { targeted } from "../../foundry/creatures";
import { t } from "../../foundry/text";
import type { Tone } from "../../models/cards/card";
import { can, type Creature, type CreatureThatCan } from "../../models/kinds";
import { termsFor } from "../../rules/character/modifiers";
import { holdsMorale, reactionOf, type Reaction } from "../../rules/combat/monsters";
import { sum, term } from "../../rules/common/sums";
import { rolled } from "../../rules/effects/effects";
import { postCard } from "../../writer/cards";
import { requireGM } from "../../writer/permissions";
import { wholeNumber } from "../rolls/options";
import { RollCard } from "../rolls/roll-card";

const TONES: Record<Reaction, Tone> = {
  hostile: "dire",
  unfriendly: "bad",
  indifferent: "plain",
  talkative: "good",
  helpful: "great",
};

/** A whisper with dice shows players that it was sent, so its speaker is the GM and not the monster. */
function postPrivately(
  { actor, sums, rows, dice }: RollCard,
  subtitle: string,
  key: string,
  text: string,
  tone: Tone,
) {
  const card = {
    actor: actor.uuid,
    title: appearanceOf(actor, game.user).name,
    subtitle,
    img: actor.img ?? "",
    outcome: { key, text, tone },
    sums,
    rows,
  };
  return postCard("check", null, card, { audience: audienceFor("gm"), rolls: dice.rolls });
}

export async function rollMorale(monster: CreatureThatCan<"testMorale">, { modifier = 0 } = {}) {
  requireGM();
  const card = new RollCard(monster);
  const { morale } = monster.system;
  const target = morale >= 12 ? morale : Math.min(11, morale + wholeNumber(modifier));
  const thrown = await card.dice.throw("2d6");
  const key = holdsMorale(thrown.total, target) ? "holds" : "breaks";
  card.sum(t("Check.roll"), thrown, [], { against: t("Check.orUnder", { target }) });
  if (key === "breaks")
    card.row(monster, [rolled("condition", { status: "fleeing", length: 1, unit: "turns" })]);
  return postPrivately(card, t("Morale.title"), key, t(`Morale.${key}`), key === "holds" ? "good" : "bad");
}

/** `toward` is whoever speaks for the party; by default, the GM's target. Their scars and marks count. */
export async function rollReaction(
  monster: CreatureThatCan<"testMorale">,
  options: { modifier?: number; toward?: Creature } = {},
) {
  requireGM();
  const card = new RollCard(monster);
  const toward = options.toward ?? targeted().find((actor) => can(actor, "standWithParty"));
  const scars = toward ? termsFor(toward.system.stats.modifiers, "reaction") : [];
  const bonus = sum(scars, term("Term.Modifier", wholeNumber(options.modifier ?? 0)));
  const thrown = await card.dice.throw("2d6", bonus.total);
  const key = reactionOf(thrown.total);
  card.sum(t("Check.roll"), thrown, bonus.terms);
  return postPrivately(card, t("Reaction.title"), key, t(`Reaction.${key}`), TONES[key]);
}
