import { ruleOn } from "../../actions/health/dying";
import { requireRestCount, restParty } from "../../actions/party/rest";
import { moveClock, moveClockByCard, remindOfBleeding, requireSpan } from "../../actions/party/time";
import { everyone, nameOf } from "../../foundry/creatures";
import { t } from "../../foundry/text";
import type { Creature } from "../../models/kinds";
import type { Rest } from "../../rules/life/healing";
import { requireGM } from "../../writer/permissions";
import { ask } from "./dialogs/ask";

export type BleedingAnswer = "nobody" | "stabilised" | "playOut" | "cancelled";

/** Asks the GM what becomes of those who bleed, before something that would skip their rounds. */
export async function askAboutBleeding(actors: readonly Creature[]): Promise<BleedingAnswer> {
  const bleeding = actors.filter(({ system }) => system.state === "bleeding");
  if (!bleeding.length) return "nobody";
  const answer = await ask(
    t("Ask.bleedingTitle"),
    t("Ask.bleeding", { names: bleeding.map(nameOf).join(", ") }),
    [
      ["playOut", t("Ask.playOut")],
      ["stabilised", t("Ask.stabilise")],
    ],
  );
  if (answer === "stabilised") await Promise.all(bleeding.map((actor) => ruleOn(actor, "stabilise")));
  if (answer === "playOut") await Promise.all(bleeding.map(remindOfBleeding));
  return answer ?? "cancelled";
}

/** Whether time may jump: nobody bleeds, or the GM has stabilised them. */
async function clearForTime(): Promise<boolean> {
  requireGM();
  return ["nobody", "stabilised"].includes(await askAboutBleeding(everyone()));
}

/** Moves the clock on. False if the GM chose to play out someone's bleeding instead. */
export async function passTime(seconds: number): Promise<boolean> {
  requireSpan(seconds);
  if (!(await clearForTime())) return false;
  await moveClock(seconds);
  return true;
}

export async function passCardTime(message: ChatMessage.Implementation): Promise<void> {
  if (await clearForTime()) await moveClockByCard(message);
}

/** Rests them all and moves the clock. False if the GM chose to play out someone's bleeding instead. */
export async function restTogether(actors: readonly Creature[], kind: Rest, count = 1): Promise<boolean> {
  requireRestCount(count);
  if (!(await clearForTime())) return false;
  await restParty(actors, kind, count);
  return true;
}
