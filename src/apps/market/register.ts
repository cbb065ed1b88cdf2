import { showMarket } from "./market-window";
import { attempt } from "../../foundry/refusal";

export { askToGiveMoney, askToHandOver } from "./giving";

/** Opens the GM's window for priests, magicians and shops. */
export async function openMarket(): Promise<void> {
  await attempt(() => showMarket());
}
