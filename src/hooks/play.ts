import { everyone } from "../foundry/creatures";
import { claimLead, leads, listenForOtherTabs } from "../foundry/leading-tab";
import { attempt } from "../foundry/refusal";
import { reportIfMissing } from "../foundry/tables";
import { isCreature } from "../models/kinds";
import { TABLE_KEYS } from "../rules/common/tables";
import { SECONDS } from "../rules/common/time";
import { listenForCards } from "../actions/rolls/apply";
import { rerollIfDue } from "../actions/combat/initiative";
import { endSurprise } from "../actions/combat/start-fight";
import { askAboutBleeding, settleEveryone } from "../actions/party/time";
import { lightChange, showOnTokens } from "../actions/health/token-status";
import { holdQueues, isWriter } from "../writer/queue";
import { answerOutstanding, listenForRequests } from "../writer/requests";

async function settleCombats(): Promise<void> {
  if (!leads()) return;
  await settleEveryone();
  for (const combat of game.combats) await rerollIfDue(combat);
}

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

function reportMissingTables(): void {
  for (const key of TABLE_KEYS) void reportIfMissing(key);
}

function listenForTime(): void {
  Hooks.on("updateCombat", (combat, { round }) => {
    if (round === 0 && leads()) void attempt(() => endSurprise(combat));
    void settleCombats();
  });
  Hooks.on("deleteCombat", () => void settleEveryone());
  Hooks.on("deleteCombatant", () => void settleEveryone());
  Hooks.on("canvasReady", () => void (game.ready && settleEveryone()));
  Hooks.on("updateWorldTime", (_time, delta) => {
    void settleEveryone();
    // Our own buttons ask before the clock moves. When a module moves it, afterwards is the first chance.
    if (delta >= SECONDS.turns && leads()) void attempt(() => askAboutBleeding(everyone()));
  });
}

function listenForTokens(): void {
  const show = (actor: Actor.Implementation | null, userId: string) =>
    void (isWriter(userId) && showOnTokens(actor));
  Hooks.on("updateActor", (actor, _changed, _options, userId) => {
    show(actor, userId);
    // Unlinked tokens share whatever they do not store themselves.
    for (const token of actor.isToken ? [] : actor.getDependentTokens())
      if (!token.actorLink) show(token.parent?.tokens.get(token.id ?? "")?.actor ?? null, userId);
  });
  Hooks.on("createToken", ({ actor }, _options, userId) => show(actor, userId));
  Hooks.on("createActor", (actor, _options, userId) => show(actor, userId));
  Hooks.on("createCombatant", ({ actor }, _options, userId) => show(actor, userId));
  Hooks.on("createItem", ({ actor, type }, _options, userId) => show(type === "gear" ? actor : null, userId));
  Hooks.on("updateItem", ({ actor, type }, _changed, _options, userId) =>
    show(type === "gear" ? actor : null, userId),
  );
  Hooks.on("deleteItem", ({ actor, type }, _options, userId) => show(type === "gear" ? actor : null, userId));
  Hooks.on("preCreateToken", (token) => {
    const change = isCreature(token.actor) && lightChange(token, token.actor.system.light);
    if (change) token.updateSource(change);
  });
}

export function listenForPlay(): void {
  Hooks.on("userConnected", awaitLastWrite);
  listenForOtherTabs(takeLead);
  listenForRequests();
  listenForCards();
  listenForTime();
  listenForTokens();
  Hooks.on("userConnected", () => void takeOver());
  Hooks.on("deleteRollTable", reportMissingTables);
  Hooks.once("ready", () => {
    reportMissingTables();
    takeLead();
  });
}
