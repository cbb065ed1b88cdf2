import { requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { ReceiptModel } from "../../models/cards/receipt";
import { isCarried, type Creature } from "../../models/kinds";
import type { Ledger } from "../../rules/life/ledger";
import { changeCreature } from "../../writer/creature";
import { defineOperation } from "../../writer/operations";
import { text } from "../../writer/payload";
import { requireGM } from "../../writer/permissions";
import type { Transaction } from "../../writer/transaction";
import { describeEntry } from "../health/undo";
import { take } from "../inventory/stacks";
import { requirePurse, shiftMoney } from "./purse";

export function receiptIn(message: ChatMessage.Implementation | undefined): ReceiptModel | undefined {
  return message?.system instanceof ReceiptModel && message.author?.isGM ? message.system : undefined;
}

/** A casting that has been undone already, or that changed nothing, leaves only the money to return. */
function undoCasting(ledger: Ledger, deal: string): void {
  const entry = ledger.history.journal.find(({ origin, follows }) => origin === deal && !follows);
  if (!entry) return;
  const later = ledger.undo(entry.id);
  if (later) refuse("undoLaterFirst", { what: describeEntry(later) });
  ledger.tell("undone", { what: describeEntry({ ...entry, from: "" }), hp: ledger.body.hp });
}

/** At data version 1 the receipt did not name the item. The item listed its deals. */
function itemBought({ items }: Creature, { item, deal }: ReceiptModel): Item.Implementation | undefined {
  const dealsOf = (each: object) => [foundry.utils.getProperty(each, "flags.grizzled.deals")].flat();
  return item ? items.get(item) : items.find((each) => dealsOf(each).includes(deal));
}

function takeBack(tx: Transaction, receiver: Creature, receipt: ReceiptModel): void {
  const item = itemBought(receiver, receipt);
  if (!item || (isCarried(item) && item.system.quantity < receipt.count))
    refuse("trade.usedUp", { name: receiver, what: receipt.what });
  if (isCarried(item)) take(tx, item, receipt.count);
  else tx.delete(item);
}

/** Takes back what was bought and returns what was paid, once. */
export const requestRefund = defineOperation("refund", { receipt: text }, async (asked, tx) => {
  requireGM(tx.user);
  const message = game.messages.get(asked.receipt);
  const receipt = receiptIn(message);
  if (!message || !receipt) refuse("cardGone");
  if (receipt.refunded) return;
  const [payer, receiver] = [requirePurse(receipt.payer), requireCreature(receipt.receiver)];
  if (receipt.isCasting) await changeCreature(tx, receiver, (ledger) => undoCasting(ledger, receipt.deal));
  else takeBack(tx, receiver, receipt);
  shiftMoney(tx, payer, receipt.paid);
  tx.update(message, { system: { refunded: true } });
});
