import { nameOf } from "../../foundry/appearance";
import { requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import type { CardData } from "../../models/cards/card";
import type { EncounterData } from "../../models/cards/expedition";
import type { ReversalData } from "../../models/cards/reversal";
import type { Creature, Member, Party } from "../../models/kinds";
import { whyHelpless } from "../../rules/combat/obstacles";
import type { Skill } from "../../rules/common/vocabulary";
import { reversalOf } from "../../writer/reversal";
import type { Transaction } from "../../writer/transaction";
import { membersOf } from "../party/parties";
import { peopleAmong } from "../party/supplies";
import { encounterCard } from "./encounter";

/** The living, as the transaction has them so far. */
export function livingNow(tx: Transaction, members: readonly Member[]): Member[] {
  return members.map((member) => tx.current(member)).filter(({ system }) => system.state !== "dead");
}

/** The people who can try a skill. */
export function ableAmong(members: readonly Member[]): Member[] {
  return peopleAmong(members).filter(({ system }) => !whyHelpless(system.vitals, system.conditions));
}

export function bestAt(skill: Skill, members: readonly Member[]): Member | undefined {
  const chance = ({ system }: Member) => system.stats.skills[skill].total;
  return ableAmong(members).sort((a, b) => chance(b) - chance(a))[0];
}

/** The name that anyone may read, for a member or for the transaction's copy of one. */
export function publicName({ uuid }: Creature): string {
  return nameOf(requireCreature(uuid));
}

export function requireMembers(party: Party): Member[] {
  const members = membersOf(party);
  return members.length ? members : refuse("expedition.nobody");
}

/**
 * Takes the public notices about these members out of the transaction, and gives their sentences, so that one
 * card tells of it all. A notice that someone is down stays, since it has buttons.
 */
export function foldNotices(tx: Transaction, members: readonly Member[]): { key: string; text: string }[] {
  return tx.drafts.within("").flatMap(({ type, id, before, after }) => {
    if (type !== "ChatMessage" || before || after?.type !== "notice") return [];
    const { whisper = [], system }: { whisper?: string[]; system: Partial<CardData> } = Object(after);
    const { actor, outcome, lines = [], passages = [], rows = [] } = system;
    const isPlain =
      (!outcome || outcome.key === "lightOut") && !rows.length && !passages.some(({ secret }) => secret);
    if (whisper.length || !isPlain || !members.some(({ uuid }) => uuid === actor)) return [];
    tx.drafts.edit({ id, uuid: `${type}.${id}`, documentName: type, parent: null }, () => null);
    return [...passages, ...lines].map((told) => ({ key: outcome?.key ?? "", text: told.text }));
  });
}

/**
 * Posts a step's card with its Undo, and then the card of what it led to. Undo takes that away too, and
 * names it by its id alone, because players are sent the first card.
 */
export function postStepWith(
  tx: Transaction,
  card: (reversal: ReversalData) => ChatMessage.CreateData,
  sequel: object | null,
): string {
  const [place, id] = [{ type: "ChatMessage", parent: "" } as const, foundry.utils.randomID()];
  if (sequel) tx.reversal.steps.push({ action: "create", ...place, entries: [{ id, data: {} }] });
  const posted = tx.post(card(reversalOf(tx)));
  if (sequel) tx.drafts.add(place, id, { author: game.user.id, ...sequel });
  return posted;
}

/** A step's card, and then the GM's card for what the party met. */
export function postStep(
  tx: Transaction,
  card: (reversal: ReversalData) => ChatMessage.CreateData,
  met: EncounterData | null,
): string {
  return postStepWith(tx, card, met && encounterCard(met));
}
