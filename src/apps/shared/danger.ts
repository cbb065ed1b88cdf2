import {
  combatFollowedBy,
  decideDanger,
  isDying,
  whoIsInDanger,
  type Endangered,
} from "../../actions/party/danger";
import { everyone, nameOf } from "../../foundry/creatures";
import { t } from "../../foundry/text";
import type { Creature } from "../../models/kinds";
import { SECONDS } from "../../rules/common/time";
import type { DangerAnswer } from "../../rules/life/danger";
import { requireGM } from "../../writer/permissions";
import { ask } from "./dialogs/ask";

export type Decision = DangerAnswer | "nobody" | "cancelled";

/** The question that is on the screen. There is never more than one. */
let open: Promise<Decision> | undefined;

export function letsTimePass(decision: Decision): boolean {
  return decision !== "playOut" && decision !== "cancelled";
}

/** The first is pressed by Enter, and the question may open while the GM types. So it is never one that kills. */
function answersFor(endangered: readonly Endangered[], hasPassed: boolean): DangerAnswer[] {
  if (endangered.some(({ kind }) => kind === "skipped")) return ["stabilise", "playOut"];
  if (endangered.some(({ kind }) => kind !== "untended")) return ["playOut", "stabilise"];
  return hasPassed ? ["leave", "stabilise"] : ["playOut", "stabilise", "leave"];
}

async function decide(endangered: readonly Endangered[], hasPassed: boolean): Promise<Decision> {
  const answers = answersFor(endangered, hasPassed);
  const facts = endangered.map(({ actor, kind, rounds }) =>
    t(`Danger.${kind}`, { name: nameOf(actor), rounds }),
  );
  const answer = await ask(
    t("Danger.title"),
    [...facts, t("Danger.question")].join(" "),
    answers.map((each): [DangerAnswer, string] => [each, t(`Danger.${each}`)]),
  );
  if (answer) await decideDanger(endangered, answer);
  return answer ?? "cancelled";
}

/**
 * The one question about those whom time would kill. `find` says who they are when it is put. Closing it
 * changes nothing. `hasPassed` says that the clock has moved already.
 */
export async function askAboutDanger(find: () => Endangered[], hasPassed = false): Promise<Decision> {
  while (open) if (!letsTimePass(await open)) return "cancelled";
  const endangered = find();
  if (!endangered.length) return "nobody";
  open = decide(endangered, hasPassed).finally(() => (open = undefined));
  return open;
}

/** Ask this before an operation that calls `advanceTime`. False if the time must not pass. */
export async function mayPassTime(seconds: number): Promise<boolean> {
  requireGM();
  return letsTimePass(await askAboutDanger(() => whoIsInDanger(seconds)));
}

/** Asks about what has been held back for the GM, such as rounds that the tracker jumped over. */
export async function askAboutWaiting(): Promise<void> {
  await askAboutDanger(() => whoIsInDanger(0), true);
}

/** Those who follow this combat's rounds lose their clock with it. */
export async function askBeforeEnding(combat: Combat.Implementation): Promise<Decision> {
  if (!combat.started) return "nobody";
  const follows = (actor: Creature) => isDying(actor) && combatFollowedBy(actor) === combat.id;
  return askAboutDanger(() => whoIsInDanger(Infinity, everyone().filter(follows)));
}

/** When the GM was last asked about each, by world time. */
const askedAt = new WeakMap<Creature, number>();

/** When a module moves the clock, afterwards is the first chance. One that ticks is asked about once a turn. */
export async function askAfterJump(time: number, seconds: number): Promise<void> {
  const isNews = ({ actor, kind }: Endangered) =>
    kind === "untended" || Math.abs(time - (askedAt.get(actor) ?? Infinity)) >= SECONDS.turns;
  const find = () => {
    const endangered = whoIsInDanger(seconds, everyone(), time - seconds).filter(isNews);
    for (const { actor } of endangered) askedAt.set(actor, time);
    return endangered;
  };
  if (seconds > SECONDS.rounds) await askAboutDanger(find, true);
}
