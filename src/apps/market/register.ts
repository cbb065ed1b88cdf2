import { handOver, settleLights, toggleLight } from "../../actions/gear";
import { giveMoney, typeMoney } from "../../actions/money";

/** Asks to whom, and how many. */
export async function askToHandOver(item: Item.Implementation): Promise<void> {
  await (await import("./giving")).askToHandOver(item);
}

/** Asks to whom, and how much. */
export async function askToGiveMoney(giver: Actor.Implementation): Promise<void> {
  await (await import("./giving")).askToGiveMoney(giver);
}

export async function openMarket(): Promise<void> {}

export function registerTrade(): void {
  const settle = () => void settleLights();
  for (const hook of ["updateWorldTime", "userConnected", "canvasReady", "ready"] as const)
    Hooks.on(hook, settle);
}

export const tradeApi = { handOver, toggleLight, typeMoney, giveMoney, openMarket };
