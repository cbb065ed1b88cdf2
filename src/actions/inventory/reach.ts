import { refuse } from "../../foundry/refusal";
import { containerOf, isAtHand } from "../../models/items/containers";

/** Refuses a dropped container, and what is in one. */
export function requireAtHand(item: Item.Implementation | undefined): void {
  if (!item || isAtHand(item)) return;
  const container = containerOf(item);
  if (container) refuse("container.inDropped", { what: item.name, container: container.name });
  refuse("container.dropped", { container: item.name });
}
