import { audienceOf } from "../../foundry/chat";
import { nameOf, requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { signed, t } from "../../foundry/text";
import type { Creature } from "../../models/kinds";
import { chainOf, type Entry } from "../../rules/life/journal";
import type { Ledger } from "../../rules/life/ledger";
import { defineRequest, requireOwner } from "../../writer/requests";
import { transact } from "../../writer/transact";

/** Such as "Blow (−5 HP), Bandit (Sword)". */
export function describeEntry({ kind, from, change }: Entry): string {
  const what = change.hp
    ? t("Journal.withHp", { what: t(`Entry.${kind}`), hp: signed(change.hp) })
    : t(`Entry.${kind}`);
  return from ? `${what}, ${from}` : what;
}

/** A player may take back a slip on their own sheet, but not what fate or the GM has decided. */
export function mayUndo(actor: Creature, id: string, user: User.Implementation = game.user): boolean {
  const chain = chainOf(actor.system.books.journal, id);
  if (!chain.some((entry) => entry.id === id)) return false;
  const isSlip = ({ kind, change }: Entry) =>
    ["blow", "cure", "effect", "rest"].includes(kind) &&
    !("dead" in change.life || "untended" in change.life) &&
    !change.lists.some(({ list, was }) => list === "belongings" || (list === "afflictions" && !was));
  return user.isGM || (actor.testUserPermission(user, "OWNER") && chain.every(isSlip));
}

const requestUndo = defineRequest("undo", { actor: "", entry: "" }, async (asked, { user }) => {
  const actor = requireCreature(asked.actor);
  requireOwner(actor, user);
  // What came of a private roll is taken back as privately.
  const { cause = "" } = actor.system.books.journal.find(({ id }) => id === asked.entry) ?? {};
  const card = game.messages.get(cause.split(".")[0] ?? "");
  const telling = card?.whisper.length ? { audience: audienceOf(card) } : {};
  const work = (ledger: Ledger) => {
    const entry = ledger.books.journal.find(({ id }) => id === asked.entry);
    if (!entry) return;
    if (!mayUndo(actor, entry.id, user)) refuse("gmOnly");
    const later = ledger.undo(entry.id);
    if (later) refuse("undoLaterFirst", { what: describeEntry(later) });
    ledger.tell("undone", { what: describeEntry(entry), hp: ledger.body.hp });
  };
  await transact(actor, work, telling);
});

/** Reverses a journal entry, with all that followed from it. By default, the newest. */
export async function undo(actor: Creature, entry = actor.system.books.journal.at(-1)?.id): Promise<void> {
  await requestUndo({ actor: actor.uuid, entry: entry ?? refuse("nothingToUndo", { name: nameOf(actor) }) });
}
