import { causeOf, mayApply } from "../../actions/rolls/apply";
import type { CardRow } from "../../actions/rolls/roll-card";
import { mayUndo } from "../../actions/health/undo";
import { creatureAt, nameOf } from "../../foundry/creatures";
import { spanText, t } from "../../foundry/text";
import { CardModel } from "../../models/cards/card";
import type { Creature } from "../../models/kinds";
import { spanInHours } from "../../rules/common/time";
import { isHealing } from "../../rules/effects/kinds";
import { pendingOf, promptsFor } from "../shared/dying";
import { effectText } from "../shared/words";

function applyLabel({ effects, save }: CardRow): string {
  if (save) return t("Card.saveAndApply", { save: t(`Save.${save}`) });
  if (effects.length === 1 && effects[0]?.kind === "damage") return t("Card.applyDamage");
  return t(effects.some(isHealing) ? "Card.applyHealing" : "Card.apply");
}

function rowView(message: ChatMessage.Implementation, card: CardModel, row: CardRow, index: number) {
  const text = row.effects.map(effectText).filter(Boolean).join("; ");
  const target = creatureAt(row.target);
  const cause = causeOf(message, index);
  const applied = !!target?.system.books.applied.includes(cause);
  const entry = target?.system.books.journal.find((each) => each.cause === cause && !each.follows);
  const gone = !!row.target && !target;
  const open = !applied && !gone && !message.blind;
  const canApply = open && mayApply(game.user, card, row, target);
  return {
    index,
    text,
    // Anyone can write a card, so the GM is shown whom its button would really reach.
    name: target && game.user.isGM ? nameOf(target) : row.name,
    target: row.target,
    applied,
    gone,
    canApply,
    label: applyLabel(row),
    shortLabel: t(row.save ? "Card.allowSave" : "Card.apply"),
    save: row.save,
    // Whether a fancy move may be resisted is a choice for each.
    goesWithAll: canApply && !!row.target && !row.resistible,
    canScale: canApply && row.effects.some(({ kind }) => kind === "damage"),
    canResist: canApply && row.resistible && game.user.isGM,
    canWaiveSave: canApply && !!row.save && game.user.isGM,
    waits: open && !canApply,
    undo: target && entry && (game.user.isGM || !row.automatic) && mayUndo(target, entry.id) ? entry.id : "",
    change: entry && target?.isOwner ? entry.change.hp : 0,
  };
}

function lineViews(card: CardModel, actor: Creature | undefined, knows: boolean) {
  const undone = actor?.system.books.undone ?? [];
  return card.lines.map(({ key, text, figures, entry }, index) => {
    const isFirst = card.lines.findIndex((line) => line.entry === entry) === index;
    return {
      key,
      text,
      isUndone: undone.includes(entry),
      figures: knows ? figures : "",
      undo: actor && isFirst && mayUndo(actor, entry) ? entry : "",
    };
  });
}

/** One button for the several creatures that a card still waits on. */
function allView(rows: ReturnType<typeof rowView>[]) {
  const open = rows.filter(({ goesWithAll }) => goesWithAll);
  const count = new Set(open.map(({ target }) => target)).size;
  if (count < 2) return null;
  const save = open.find((row) => row.save)?.save;
  const label = save
    ? t("Card.saveForAll", { count, save: t(`Save.${save}`) })
    : t("Card.applyToAll", { count });
  return { label, rows: open.map(({ index }) => index) };
}

/** Buttons for someone who is down stand on the newest card about them, and not on every one. */
function isNewestNotice(message: ChatMessage.Implementation, uuid: string): boolean {
  const isNotice = ({ system }: ChatMessage.Implementation) =>
    system instanceof CardModel && system.actor === uuid && system.lines.length > 0;
  return game.messages.contents.findLast(isNotice) === message;
}

/** All of a card that depends on who looks and on how the actors stand now. */
export function cardView(message: ChatMessage.Implementation, card: CardModel) {
  const actor = creatureAt(card.actor);
  // With its actor gone, there is no telling whether the numbers were a monster's.
  const knows = game.user.isGM || !!actor?.isOwner || (!!actor && actor.type !== "monster");
  const isGM = game.user.isGM;
  const prompts =
    actor && card.lines.length && isNewestNotice(message, card.actor) ? promptsFor(actor) : null;
  const pending = actor ? pendingOf(actor, card.pending) : [];
  const lines = lineViews(card, actor, knows);
  const rows = card.rows.map((row, index) => rowView(message, card, row, index)).filter(({ text }) => text);
  return {
    type: message.type,
    title: card.title,
    subtitle: card.subtitle,
    img: card.img,
    outcome: card.outcome,
    sums: card.sums
      .filter(({ secret }) => !secret || knows)
      .map((sum) => (sum.againstSecret && !isGM ? { ...sum, against: "", againstTerms: [] } : sum)),
    passages: card.passages.filter(({ secret }) => !secret || isGM),
    lines,
    // The heading of a piece of news is how things stood after its last line.
    isUndone: !!lines[card.lines.findLastIndex(({ entry }) => entry)]?.isUndone,
    rows,
    all: allView(rows),
    pending,
    settled: card.pending.length > 0 && !lines.some(({ isUndone }) => isUndone) && !!actor && !pending.length,
    prompts,
    actorGone: !!card.actor && !actor,
    canReveal: message.blind && isGM,
    time:
      card.seconds && isGM && actor
        ? {
            text: spanText(spanInHours(card.seconds)),
            passed: actor.system.books.applied.includes(`${message.id}.time`),
          }
        : null,
  };
}
