import { everyone } from "../foundry/creatures";
import { claimLead, leads, listenForOtherTabs } from "../foundry/leading-tab";
import { listenForCards } from "../actions/rolls/apply";
import { showOnTokens } from "../actions/health/token-status";
import { holdQueues } from "../writer/queue";
import { answerOutstanding, listenForRequests } from "../writer/requests";
import { settleCombats } from "./time";

/** What a GM's client does on becoming the active one: all that was left undone without it. */
async function takeOver(): Promise<void> {
  if (!leads()) return;
  await settleCombats();
  await answerOutstanding();
  await Promise.all(everyone().map(showOnTokens));
}

/** The last write of a writer who dropped out may still be on its way. One of our own comes back after it. */
function awaitLastWrite(left: User.Implementation): void {
  if (left.isGM && !left.active && leads()) holdQueues(claimLead());
}

function takeLead(): void {
  if (game.user.isGM) holdQueues(claimLead());
  void takeOver();
}

export function listenForPlay(): void {
  Hooks.on("userConnected", awaitLastWrite);
  listenForOtherTabs(takeLead);
  listenForRequests();
  listenForCards();
  Hooks.on("userConnected", () => void takeOver());
  Hooks.once("ready", takeLead);
}
