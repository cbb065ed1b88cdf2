import { nameOf, requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { ReceiptModel } from "../../models/cards/receipt";
import { isCarried, type Creature } from "../../models/kinds";
import { clearIfEmpty, itemFrom, shows, take } from "../inventory/stacks";
import { hasDealt, requirePurse, requireRoom, shiftMoney } from "./purse";
import { describeEntry } from "../health/undo";
import { inQueue } from "../../writer/queue";
import { requireGM } from "../../writer/requests";
import { runLedger } from "../../writer/transact";

export function receiptIn(message: ChatMessage.Implementation | undefined): ReceiptModel | undefined {
  return message?.system instanceof ReceiptModel && message.author?.isGM ? message.system : undefined;
}

/** A casting that has been undone already, or that changed nothing, leaves only the money to return. */
function undoCasting(receiver: Creature, deal: string): Promise<void> {
  return runLedger(receiver, (ledger) => {
    const entry = ledger.books.journal.find(({ cause, follows }) => cause === deal && !follows);
    if (!entry) return;
    const later = ledger.undo(entry.id);
    if (later) refuse("undoLaterFirst", { what: describeEntry(later) });
    ledger.tell("undone", { what: describeEntry({ ...entry, from: "" }), hp: ledger.body.hp });
  });
}

async function takeBack(receiver: Creature, { deal, count, what }: ReceiptModel, refundDeal: string) {
  const item = itemFrom(receiver, deal);
  const isShort = isCarried(item) && item.system.quantity < count && !shows(item, refundDeal);
  if (!item || isShort) refuse("trade.usedUp", { name: nameOf(receiver), what });
  if (isCarried(item)) await take(item, count, refundDeal);
}

/** Takes back what was bought and returns what was paid, once. */
export async function refund(id: string, user: User.Implementation): Promise<void> {
  requireGM(user);
  const message = game.messages.get(id);
  const receipt = receiptIn(message) ?? refuse("cardGone");
  await inQueue([receipt.payer, receipt.receiver], async () => {
    if (receiptIn(message)?.refunded) return;
    const [payer, receiver] = [requirePurse(receipt.payer), requireCreature(receipt.receiver)];
    const deal = `${receipt.deal}.back`;
    if (!hasDealt(payer, deal)) {
      requireRoom(payer, receipt.paid);
      await (receipt.isCasting ? undoCasting(receiver, receipt.deal) : takeBack(receiver, receipt, deal));
      await shiftMoney(payer, receipt.paid, deal);
    }
    const item = itemFrom(receiver, receipt.deal);
    await (isCarried(item) ? clearIfEmpty(item) : item?.delete());
    await message?.update({ system: { refunded: true } });
  });
}
