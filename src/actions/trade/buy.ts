import { sell } from "./purchase";
import { refund } from "./refund";
import { defineRequest } from "../../writer/requests";

/** `price` is the whole sum as the buyer saw it. It is compared with the offer, and never trusted. */
const ORDER = { offer: "", ware: "", payer: "", receiver: "", count: 1, form: "scroll", price: -1 };
export type Order = typeof ORDER;

export const requestPurchase = defineRequest("buy", ORDER, (order, asker) => sell(order, asker));

export const requestRefund = defineRequest("refund", { receipt: "" }, ({ receipt }, { user }) =>
  refund(receipt, user),
);
