import { isParty, type Holder, type Party } from "../models/kinds";
import { creatureAt } from "./creatures";
import { refuse } from "./refusal";

export function partyAt(uuid: string): Party | undefined {
  const actor = game.actors.get(uuid.split(".")[1] ?? "");
  return isParty(actor) && actor.uuid === uuid ? actor : undefined;
}

export function requireParty(uuid: string): Party {
  return partyAt(uuid) ?? refuse("party.gone");
}

/** A creature or a party, by a UUID that anyone may have written. */
export function holderAt(uuid: string): Holder | undefined {
  return partyAt(uuid) ?? creatureAt(uuid);
}

export function requireHolder(uuid: string): Holder {
  return holderAt(uuid) ?? refuse("actorGone");
}
