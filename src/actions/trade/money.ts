import { give, retype } from "./purse";
import { settings } from "../../foundry/settings";
import { formatMoney } from "../../rules/economy/money";
import { defineRequest } from "../../writer/requests";

export type Purse = "carried" | "banked";

/** A sum in the world's coinage. */
export function moneyText(pence: number): string {
  return formatMoney(pence, settings.coinage());
}

const requestTyped = defineRequest("purse", { actor: "", purse: "", text: "" }, (asked, asker) =>
  retype(asked, asker),
);

/** A signed sum adds or takes, and an unsigned one sets the purse. */
export function typeMoney(actor: Actor.Implementation, purse: Purse, text: string): Promise<void> {
  return requestTyped({ actor: actor.uuid, purse, text: String(text) });
}

const requestGift = defineRequest("gift", { giver: "", receiver: "", text: "" }, (asked, asker) =>
  give(asked, asker),
);

/** `sum` is as people type it, so a bare number is gold. */
export function giveMoney(giver: Actor.Implementation, receiver: Actor.Implementation, sum: string) {
  return requestGift({ giver: giver.uuid, receiver: receiver.uuid, text: String(sum) });
}
