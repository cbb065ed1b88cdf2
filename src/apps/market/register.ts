import { requestRefund } from "../../actions/buy";
import type { buy } from "../../actions/buy-sale";
import { handOver, settleLights, toggleLight } from "../../actions/gear";
import { giveMoney, typeMoney } from "../../actions/money";
import type { closeOffer, showOffer } from "../../actions/offer";
import { attempt } from "../../foundry/refusal";
import { registerDrawer } from "../cards/draw";
import { addDirectoryButton } from "../directory-button";

/** Asks to whom, and how many. */
export async function askToHandOver(item: Item.Implementation): Promise<void> {
  await (await import("./giving")).askToHandOver(item);
}

/** Asks to whom, and how much. */
export async function askToGiveMoney(giver: Actor.Implementation): Promise<void> {
  await (await import("./giving")).askToGiveMoney(giver);
}

/** Opens the GM's window for priests, magicians and shops. */
export async function openMarket(): Promise<void> {
  await attempt(async () => (await import("./market-window")).showMarket());
}

export function registerTrade(): void {
  for (const type of ["offer", "receipt"])
    registerDrawer(type, async (...args) => (await import("./cards")).drawTradeCard(...args));
  const settle = () => void settleLights();
  for (const hook of ["updateWorldTime", "userConnected", "canvasReady", "ready"] as const)
    Hooks.on(hook, settle);
  addDirectoryButton("Item", { className: "gz-open-market", label: "Market.title", open: openMarket });
  if (game.modules.get("item-piles")?.active)
    void import("../../foundry/item-piles").then(({ tellItemPiles }) => tellItemPiles());
}

const offers = () => import("../../actions/offer");

export const tradeApi = {
  handOver,
  toggleLight,
  typeMoney,
  giveMoney,
  openMarket,
  showOffer: async (...args: Parameters<typeof showOffer>) => (await offers()).showOffer(...args),
  closeOffer: async (...args: Parameters<typeof closeOffer>) => (await offers()).closeOffer(...args),
  buy: async (...args: Parameters<typeof buy>) => (await import("../../actions/buy-sale")).buy(...args),
  refund: (receipt: ChatMessage.Implementation) => requestRefund({ receipt: receipt.id ?? "" }),
};
