import { everyone } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import type { Journey } from "../../models/actors/expedition";
import type { EncounterData, JourneyDay } from "../../models/cards/expedition";
import type { Creature, Member } from "../../models/kinds";
import { movementRates } from "../../rules/character/encumbrance";
import { highestOf } from "../../rules/common/formula";
import { lacksDraught } from "../../rules/expedition/company";
import {
  FORCED_MARCH_DAMAGE,
  isGruelling,
  STAGE_SECONDS,
  STAGES,
  type March,
  type Sky,
} from "../../rules/expedition/road";
import { encounterTableFor, wanderingCheck } from "../../rules/expedition/wandering";
import { JOURNAL_LENGTH } from "../../rules/life/journal";
import { refuseIfInDanger, whoIsInDanger, type Endangered } from "../party/danger";
import { pacesOf, slowestPace, travellerOf } from "../party/supplies";
import { advanceTime } from "../party/time";
import { eat, sleep, walk, walkersAmong, type Trek } from "./day";
import { meet } from "./encounter";
import { drawEncounter, tableInUse } from "./encounter-tables";
import { foldNotices, livingNow } from "./telling";

/** What came of one press. */
export interface Leg {
  days: JourneyDay[];
  marches: (March & { sky: Sky })[];
  hungry: Set<Member>;
  /** Why they stopped short, for the GM. */
  halt: string;
  met: EncounterData | null;
}

/** Room that is kept in each journal for one more day's march, hunger, sickness and rest. */
const ENTRIES_A_DAY = 6;

const trueNames = (actors: readonly Creature[]) => ({ names: actors.map(({ name }) => name).join(", ") });

export function requireMobile(members: readonly Member[]): void {
  if (lacksDraught(members.map(travellerOf))) refuse("expedition.noBeast");
  const stuck = pacesOf(members).flatMap(({ member, pace }) => (movementRates(pace).miles ? [] : [member]));
  if (stuck.length) refuse("expedition.cannotMove", trueNames(stuck));
}

/** Those whom the next day's march could fell. */
export function frailAmong(
  living: readonly Member[],
  journey: Pick<Journey, "pace" | "forcedDays">,
): Member[] {
  if (!isGruelling(journey.pace, journey.forcedDays)) return [];
  return walkersAmong(living).filter(
    ({ system }) => system.state !== "dead" && system.hp.value <= highestOf(FORCED_MARCH_DAMAGE),
  );
}

/** The GM's word covers those whom they were asked about, for the march that starts the press. */
function whyNotRiskMarch({ tx, members, journey }: Trek, { days }: Leg, risked: readonly string[]): string {
  const frail = frailAmong(livingNow(tx, members), journey);
  if (days.length) return frail.length ? t("Journey.halt.frail", trueNames(frail)) : "";
  const unasked = frail.filter(({ uuid }) => !risked.includes(uuid));
  return unasked.length ? refuse("expedition.frail", trueNames(unasked)) : "";
}

/** Why another day should wait for the GM. */
function whyNotSetOut({ tx, members, journey }: Trek): string {
  const living = livingNow(tx, members);
  const fallen = members.filter((member) => {
    const { state } = tx.current(member).system;
    return state !== "up" && state !== member.system.state && member.system.state === "up";
  });
  if (fallen.length) return t("Journey.halt.fallen", trueNames(fallen));
  if (journey.pace !== "camp" && !movementRates(slowestPace(living)).miles) return t("Journey.halt.stuck");
  const entriesOf = ({ uuid }: Member) =>
    tx.reversal.entries.filter(({ actor, id }) => id && actor === uuid).length;
  return members.some((member) => entriesOf(member) > JOURNAL_LENGTH - ENTRIES_A_DAY)
    ? t("Journey.halt.long")
    : "";
}

async function wander(
  trek: Trek,
  leg: Leg,
  scene: Scene.Implementation | undefined,
  when: "byDay" | "byNight",
) {
  const { tx, party, journey, dice } = trek;
  if (!(await wanderingCheck(party.system.wandering[when], dice.roller()))?.comes) return;
  const table = await tableInUse(party, scene, encounterTableFor(journey.terrain));
  const meeting = { party, members: livingNow(tx, trek.members), isDark: when === "byNight" };
  leg.met = await meet(await drawEncounter(table, dice), meeting, dice);
  leg.halt = t(`Journey.halt.${when}`);
}

/** The card's row for the present day. */
function today({ journey }: Trek, { days }: Leg): JourneyDay {
  const last = days.at(-1);
  if (last?.day === journey.day) return last;
  const day = { day: journey.day, weather: "", miles: "", meals: "", notes: [] };
  days.push(day);
  return day;
}

/** Plays a third of a day. If that would put anyone in danger, it plays none of it and gives them. */
async function playStage(trek: Trek, leg: Leg): Promise<Endangered[]> {
  const { tx, journey } = trek;
  const endangered = whoIsInDanger(
    STAGE_SECONDS,
    everyone().map((actor) => tx.current(actor)),
    tx.time,
  );
  if (endangered.length) return endangered;
  // They lie down before the hours pass, so that their rest counts against a disease.
  if (journey.stage === "sleep") await sleep(trek, today(trek, leg));
  await advanceTime(tx, STAGE_SECONDS);
  if (journey.stage === "march") {
    Object.assign(journey, { day: journey.day + 1, daysLeft: journey.daysLeft - 1, unfed: [] });
    leg.marches.push(await walk(trek, today(trek, leg)));
  }
  if (journey.stage === "supper")
    for (const member of await eat(trek, today(trek, leg))) leg.hungry.add(member);
  today(trek, leg).notes.push(...foldNotices(tx, trek.members).map(({ text }) => ({ text, secret: false })));
  journey.stage = STAGES[STAGES.indexOf(journey.stage) + 1] ?? "march";
  return [];
}

export function isUnfinished({ daysLeft, stage }: Pick<Journey, "daysLeft" | "stage">): boolean {
  return daysLeft > 0 || stage !== "march";
}

/** Travels until the days are done, something is met, or the GM must decide. */
export async function travelLeg(
  trek: Trek,
  scene: Scene.Implementation | undefined,
  risked: readonly string[],
): Promise<Leg> {
  const { journey } = trek;
  const leg: Leg = { days: [], marches: [], hungry: new Set(), halt: "", met: null };
  while (isUnfinished(journey) && !leg.halt) {
    const { stage } = journey;
    if (stage === "march" && leg.marches.length) leg.halt = whyNotSetOut(trek);
    if (stage === "march") leg.halt ||= whyNotRiskMarch(trek, leg, risked);
    if (leg.halt) break;
    const endangered = await playStage(trek, leg);
    if (!leg.days.length) refuseIfInDanger(endangered);
    if (endangered.length)
      leg.halt = t("Journey.halt.danger", trueNames(endangered.map(({ actor }) => actor)));
    else if (stage !== "sleep") await wander(trek, leg, scene, stage === "march" ? "byDay" : "byNight");
  }
  return leg;
}
