import { defineRequest } from "./writer/requests";

/** `price` is the whole sum as the buyer saw it. It is compared with the offer, and never trusted. */
const ORDER = { offer: "", ware: "", payer: "", receiver: "", count: 1, form: "scroll", price: -1 };
export type Order = typeof ORDER;

export const requestPurchase = defineRequest("buy", ORDER, async (order, asker) =>
  (await import("./buy-sale")).sell(order, asker),
);

export const requestRefund = defineRequest("refund", { receipt: "" }, async ({ receipt }, { user }) =>
  (await import("./buy-refund")).refund(receipt, user),
);
