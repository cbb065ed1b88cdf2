import { momentOf } from "../../foundry/clock";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { can, type Creature } from "../../models/kinds";
import { BACKFIRE, MOVE_TARGET, moveEffects, moveOutcome, type Move } from "../../rules/combat/moves";
import { hasActedThisRound } from "../../rules/combat/prowess";
import { term } from "../../rules/common/sums";
import { termsText, type RollCard } from "../rolls/roll-card";

export interface MoveChoice {
  move?: Move;
  /** The player's name for the move `other`. */
  moveName?: string;
}

export function requireMoveAllowed(actor: Creature): void {
  const { acted } = actor.system;
  if (acted.moved && hasActedThisRound(acted, momentOf(actor))) refuse("oneMove", { name: actor });
}

/** The foe's bonus goes on the far side of the sum, where a monster's can be kept from the players. */
export async function rollMove(card: RollCard, foe: Creature | undefined, { move, moveName }: MoveChoice) {
  if (!move) return;
  const own = card.actor.system.stats.combatBonus;
  const foes = foe?.system.stats.combatBonus ?? 0;
  const thrown = await card.dice.throw("1d20", own);
  const outcome = moveOutcome(thrown.total - own, own, foes);
  const named = move === "other" ? (moveName?.trim() ?? "") : "";
  const name = named || t(`Move.${move}`);
  card.sum(name, thrown, [term("Term.CombatBonus", own)], {
    against: t("Check.orOver", { target: MOVE_TARGET + foes }),
    againstTerms: termsText([term("Term.Base", MOVE_TARGET), term("Term.FoesBonus", foes)], true),
    againstSecret: can(foe, "hideNumbers"),
  });
  const told = outcome === "works" && !foe ? "untargeted" : outcome;
  card.passage(name, t(`Move.outcome.${told}`, { bonus: thrown.total - MOVE_TARGET }));
  if (outcome === "works") card.row(foe, moveEffects(move, named), { resistible: true });
  if (outcome === "backfires") card.row(card.actor, [BACKFIRE], { automatic: true });
}
