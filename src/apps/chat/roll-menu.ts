import { damage, heal } from "../../actions/health/hit-points";
import type { Aim } from "../../actions/rolls/recipients";
import { canRead } from "../../foundry/chat";
import { attempt, refuse } from "../../foundry/refusal";
import { plainText, t } from "../../foundry/text";
import { addMenuEntry } from "../../foundry/versions";
import { pointedAtOrAsked } from "../shared/dialogs/recipients";
import { cardFor } from "./registry";

/** A roll of Foundry's own, or a module's, that this user can read. Our cards have their own buttons. */
function plainRollAt(element: HTMLElement): ChatMessage.Implementation | undefined {
  const message = game.messages.get(element.dataset.messageId ?? "");
  return message?.rolls.length && !cardFor(message) && canRead(message) ? message : undefined;
}

async function applyPlainRoll(element: HTMLElement, as: "damage" | "healing"): Promise<void> {
  const message = plainRollAt(element) ?? refuse("cardGone");
  const total = Math.floor(message.rolls.reduce((sum, roll) => sum + (roll.total ?? 0), 0));
  if (total < 1) refuse("nothingRolled", { total });
  const aim: Aim =
    as === "damage"
      ? { from: undefined, intent: "harm", most: Infinity, fits: ({ isOwner }) => isOwner }
      : { from: undefined, intent: "help", most: Infinity };
  // The words of a private roll would be shown on the public notice.
  const from = message.whisper.length ? "" : plainText(message.flavor ?? "");
  for (const creature of (await pointedAtOrAsked(aim, t(`RollMenu.${as}`))) ?? [])
    await attempt(() => (as === "damage" ? damage : heal)(creature, total, from));
}

export function addRollEntries(entries: object[]): void {
  const icons = { damage: "gz-icon gz-icon-ragged-wound", healing: "gz-icon gz-icon-healing" };
  for (const as of ["damage", "healing"] as const)
    addMenuEntry(entries, {
      label: t(`RollMenu.${as}`),
      icon: icons[as],
      visible: (element) => !!plainRollAt(element),
      run: (element) => attempt(() => applyPlainRoll(element, as)),
    });
}
