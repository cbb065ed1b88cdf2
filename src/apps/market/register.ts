import { showMarket } from "./market-window";
import { drawTradeCard } from "./cards";
import { tellItemPiles } from "../../foundry/item-piles";
import { requestRefund } from "../../actions/trade/buy";
import { buy } from "../../actions/trade/purchase";
import { handOver, settleLights, toggleLight } from "../../actions/inventory/gear";
import { giveMoney, typeMoney } from "../../actions/trade/money";
import { closeOffer, showOffer } from "../../actions/trade/offer";
import { attempt } from "../../foundry/refusal";
import { registerDrawer } from "../chat/draw";
import { addDirectoryButton } from "../shared/directory-button";

export { askToGiveMoney, askToHandOver } from "./giving";

/** Opens the GM's window for priests, magicians and shops. */
export async function openMarket(): Promise<void> {
  await attempt(() => showMarket());
}

export function registerTrade(): void {
  for (const type of ["offer", "receipt"]) registerDrawer(type, (...args) => drawTradeCard(...args));
  const settle = () => void settleLights();
  for (const hook of ["updateWorldTime", "userConnected", "canvasReady", "ready"] as const)
    Hooks.on(hook, settle);
  addDirectoryButton("Item", { className: "gz-open-market", label: "Market.title", open: openMarket });
  if (game.modules.get("item-piles")?.active) tellItemPiles();
}

export const tradeApi = {
  handOver,
  toggleLight,
  typeMoney,
  giveMoney,
  openMarket,
  showOffer,
  closeOffer,
  buy,
  refund: (receipt: ChatMessage.Implementation) => requestRefund({ receipt: receipt.id ?? "" }),
};
