import { mayUndo, undo } from "../../../actions/health/undo";
import { applyRow, mayApply, SCALES } from "../../../actions/rolls/apply";
import { appearanceOf } from "../../../foundry/appearance";
import { creatureAt, requireCreature } from "../../../foundry/creatures";
import { attempt } from "../../../foundry/refusal";
import { t } from "../../../foundry/text";
import type { CardModel } from "../../../models/cards/card";
import { isHealing } from "../../../rules/effects/kinds";
import { isApplied, originOf } from "../../../rules/life/history";
import type { CardRow } from "../../../writer/cards";
import { dataOf, type Controls } from "../../shared/controls";
import { effectText } from "../../shared/words";
import type { Posted } from "../card";

function applyLabel({ effects, save }: CardRow): string {
  if (save) return t("Card.saveAndApply", { save: t(`Save.${save}`) });
  if (effects.length === 1 && effects[0]?.kind === "damage") return t("Card.applyDamage");
  return t(effects.some(isHealing) ? "Card.applyHealing" : "Card.apply");
}

function rowView(message: ChatMessage.Implementation, card: CardModel, row: CardRow, index: number) {
  const text = row.effects.map(effectText).filter(Boolean).join("; ");
  const target = creatureAt(row.target);
  const origin = originOf(message.id, index);
  const applied = !!target && isApplied(target.system.history, origin);
  const entry = target?.system.journal.find((each) => each.origin === origin && !each.follows);
  const gone = !!row.target && !target;
  const open = !applied && !gone && !message.blind;
  const canApply = open && mayApply(game.user, card, row, target);
  return {
    index,
    text,
    // Anyone can write a card, so the GM is shown whom its button would really reach.
    name: target && game.user.isGM ? appearanceOf(target, game.user).name : row.name,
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

/** The context of the `gz-card-rows` partial. */
export function rowsView({ message, data }: Posted<CardModel>) {
  const rows = data.rows.map((row, index) => rowView(message, data, row, index)).filter(({ text }) => text);
  return { rows, all: allView(rows) };
}

export function targetsOf({ rows }: CardModel): string[] {
  return rows.map(({ target }) => target);
}

const rowAt = (control: HTMLElement) => Number(dataOf(control, "row"));

export const ROW_BUTTONS: Controls<Posted<CardModel>> = {
  apply(control) {
    const { scale = 1, resist = "" } = control.dataset;
    return applyRow(this.message, rowAt(control), {
      scale: SCALES.find((each) => each === Number(scale)),
      resist,
    });
  },
  async applyAll() {
    // One at a time, so that the notices come in the card's order. A refusal for one does not stop the rest.
    for (const index of rowsView(this).all?.rows ?? []) await attempt(() => applyRow(this.message, index));
  },
  undoRow(control) {
    return undo(requireCreature(this.data.rows[rowAt(control)]?.target ?? ""), dataOf(control, "entry"));
  },
};
