import { moneyText } from "../../../actions/trade/purse";
import { receiptIn, requestRefund } from "../../../actions/trade/refund";
import { t } from "../../../foundry/text";
import { ReceiptModel } from "../../../models/cards/receipt";
import { ask } from "../../shared/dialogs/ask";
import type { Card, Posted } from "../card";

async function askToRefund({ message, data: { paid, what } }: Posted<ReceiptModel>): Promise<void> {
  const answer = await ask(
    t("Receipt.refund"),
    t("Receipt.refundQuestion", { what, price: moneyText(paid) }),
    [
      ["refund", t("Receipt.refund")],
      ["cancel", t("Ask.cancel")],
    ],
  );
  if (answer === "refund") await requestRefund({ receipt: message.id ?? "" });
}

const receipt: Card<ReceiptModel> = {
  model: ReceiptModel,
  template: "chat/receipt",
  context({ message, data }) {
    const { paid, refunded } = data;
    const key = refunded ? (paid ? "refunded" : "takenBack") : paid ? "paid" : "noCharge";
    const outcome = t(`Receipt.outcome.${key}`, { price: moneyText(paid) });
    // With no GM connected, a buyer writes their own receipt. It says so, and no refund rests on it.
    const isVouched = !!receiptIn(message);
    const writer = isVouched ? "" : t("Receipt.unwitnessed", { name: message.author?.name ?? "" });
    return { ...data.toObject(), key, outcome, writer, canRefund: game.user.isGM && isVouched && !refunded };
  },
  buttons: {
    refund() {
      return askToRefund(this);
    },
  },
};

export const cards = { receipt };

declare module "../registry" {
  interface Cards extends Readonly<typeof cards> {}
}
