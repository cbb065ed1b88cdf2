import { rerollIfDue } from "../actions/combat/initiative";
import { endSurprise } from "../actions/combat/start-fight";
import { settleEveryone } from "../actions/party/time";
import { askAboutBleeding } from "../apps/shared/time";
import { everyone } from "../foundry/creatures";
import { attempt } from "../foundry/refusal";
import { SECONDS } from "../rules/common/time";
import { leads } from "../writer/lead";

export async function settleCombats(): Promise<void> {
  if (!leads()) return;
  await settleEveryone();
  for (const combat of game.combats) await rerollIfDue(combat);
}

export function listenForTime(): void {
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
