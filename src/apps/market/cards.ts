import { showStall } from "./stall";
import { showMarket } from "./market-window";
import { requestRefund } from "../../actions/trade/buy";
import { receiptIn } from "../../actions/trade/refund";
import { moneyText } from "../../actions/trade/money";
import { closeOffer, offerIn, type Offer } from "../../actions/trade/offer";
import { ask } from "../../foundry/ask";
import { t } from "../../foundry/text";
import { ReceiptModel } from "../../models/cards/receipt";
import { listenForControls } from "../shared/controls";
import { renderTemplate } from "../shared/templates";
import { byShelf, headingOf } from "./words";

type Message = ChatMessage.Implementation;

/** More shelves than this are counted, and not named. */
const SHELVES_NAMED = 4;

async function drawOffer(message: Message, offer: Offer, content: HTMLElement): Promise<void> {
  const shelves = byShelf(offer.wares).map(([name, { length }]) => `${name} (${length})`);
  const summary =
    shelves.length > SHELVES_NAMED ? t("Offer.manyWares", { count: offer.wares.length }) : shelves.join(", ");
  content.innerHTML = await renderTemplate("market/offer", {
    ...headingOf(offer),
    summary,
    isGM: game.user.isGM,
  });
  listenForControls(content, {
    browse: () => showStall(message),
    edit: () => showMarket(message),
    close: () => closeOffer(message),
    reopen: () => closeOffer(message, false),
  });
}

async function askToRefund(message: Message, { paid, what }: ReceiptModel): Promise<void> {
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

async function drawReceipt(message: Message, receipt: ReceiptModel, content: HTMLElement): Promise<void> {
  const { paid, refunded } = receipt;
  const key = refunded ? (paid ? "refunded" : "takenBack") : paid ? "paid" : "noCharge";
  const outcome = t(`Receipt.outcome.${key}`, { price: moneyText(paid) });
  // With no GM connected, a buyer writes their own receipt. It says so, and no refund rests on it.
  const isVouched = !!receiptIn(message);
  const writer = isVouched ? "" : t("Receipt.unwitnessed", { name: message.author?.name ?? "" });
  const view = {
    ...receipt.toObject(),
    key,
    outcome,
    writer,
    canRefund: game.user.isGM && isVouched && !refunded,
  };
  content.innerHTML = await renderTemplate("market/receipt", view);
  listenForControls(content, { refund: () => askToRefund(message, receipt) });
}

export async function drawTradeCard(message: Message, content: HTMLElement): Promise<void> {
  const offer = offerIn(message);
  if (offer) await drawOffer(message, offer, content);
  else if (message.system instanceof ReceiptModel) await drawReceipt(message, message.system, content);
  else content.textContent = t("Offer.forged");
}
