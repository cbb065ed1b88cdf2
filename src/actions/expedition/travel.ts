import { Dice } from "../../foundry/dice";
import { requireParty } from "../../foundry/holders";
import { refuse } from "../../foundry/refusal";
import { spanText, t } from "../../foundry/text";
import type { Journey } from "../../models/actors/expedition";
import type { CardData } from "../../models/cards/card";
import type { ReversalData } from "../../models/cards/reversal";
import type { Member, Party } from "../../models/kinds";
import { SECONDS } from "../../rules/common/time";
import { daysOfFood } from "../../rules/expedition/company";
import { MOST_DAYS, PACES, powderUnder, SKIES, TERRAINS, toTenths } from "../../rules/expedition/road";
import { defineOperation } from "../../writer/operations";
import { flag, listOf, nullable, number, object, oneOf, optional, text } from "../../writer/payload";
import { requireGM } from "../../writer/permissions";
import { testLoyalty } from "../hirelings/loyalty";
import { totalOf, wagesDue } from "../hirelings/wages";
import { membersOf } from "../party/parties";
import { peopleAmong } from "../party/supplies";
import { fromNow, requireOutOfCombat } from "../party/time";
import { moneyText } from "../trade/purse";
import { mealsText, provisionsOf, type Trek } from "./day";
import { sceneOf } from "./encounter-tables";
import { frailAmong, isUnfinished, requireMobile, travelLeg, type Leg } from "./journey";
import { livingNow, postStep, requireMembers } from "./telling";

/** What the GM asks of a journey. */
export type Route = Pick<Journey, "terrain" | "weather" | "pace" | "forage"> & { days: number };

export function requireDayCount(days: number): void {
  if (!Number.isInteger(days) || days < 1 || days > MOST_DAYS)
    refuse("badCount", { typed: days, most: MOST_DAYS });
}

/** The party's journey as it stands. After a day or more at something else, they are rested and set out afresh. */
export function journeyOf({ system }: Party, time: number): Journey {
  const { journey } = system.toObject();
  return Math.abs(time - journey.time) < SECONDS.days
    ? journey
    : { ...journey, stage: "march", forcedDays: 0 };
}

function outcomeOf({ journey }: Trek, { marches }: Leg): string {
  if (!marches.length)
    return t(journey.stage === "sleep" ? "Journey.outcomeEvening" : "Journey.outcomeNight");
  const span = spanText({ length: marches.length, unit: "days" });
  const miles = toTenths(marches.reduce((all, { walked }) => all + walked, 0));
  return t(journey.pace === "camp" ? "Journey.outcomeCamp" : "Journey.outcome", { span, miles });
}

function foodLeft(trek: Trek): string {
  const meals = provisionsOf(trek).reduce((all, stack) => all + stack.meals, 0);
  const days = daysOfFood(meals, peopleAmong(livingNow(trek.tx, trek.members)).length);
  const words = { meals: mealsText(meals), span: spanText({ length: days, unit: "days" }) };
  return t(days ? "Journey.foodLeft" : meals ? "Journey.foodShort" : "Journey.noFood", words);
}

function passagesOf(trek: Trek, { marches, halt }: Leg): CardData["passages"] {
  const wages = totalOf(wagesDue(livingNow(trek.tx, trek.members), trek.tx.time));
  const miles = toTenths(marches.reduce((all, { gained }) => all + gained, 0));
  const hasStrayed = marches.some(({ way }) => way === "strayed");
  return [
    { heading: t("Journey.food"), text: foodLeft(trek), secret: false },
    {
      heading: t("Journey.wages"),
      text: wages ? t("Journey.wagesDue", { money: moneyText(wages) }) : "",
      secret: false,
    },
    { heading: "", text: hasStrayed ? t("Journey.gained", { miles }) : "", secret: true },
    { heading: t("Journey.halted"), text: halt, secret: true },
  ].filter((passage) => passage.text);
}

function journeyCard(trek: Trek, leg: Leg, reversal: ReversalData) {
  const { terrain, pace, time } = trek.journey;
  const title = t(pace === "camp" ? "Journey.camp" : "Journey.title");
  const subtitle = [t(`Terrain.${terrain}`), ...(pace === "forced" ? [t("Pace.forced")] : [])].join(" · ");
  const told = {
    title,
    subtitle,
    outcome: outcomeOf(trek, leg),
    days: leg.days,
    passages: passagesOf(trek, leg),
  };
  const system = { ...told, party: trek.party.uuid, time, reversal };
  return { type: "journey" as const, content: title, system };
}

const ROUTE = object({
  days: number,
  terrain: oneOf(TERRAINS),
  weather: oneOf([...SKIES, ""]),
  pace: oneOf(PACES),
  forage: flag,
});

const requestTravel = defineOperation(
  "travel",
  // With no route, the journey that was stopped goes on.
  { party: text, scene: text, route: nullable(ROUTE), from: number, risked: optional(listOf(text), []) },
  async ({ route, ...asked }, tx) => {
    requireGM(tx.user);
    if (route) requireDayCount(route.days);
    if (tx.time !== asked.from) return "";
    const party = requireParty(asked.party);
    const members = requireMembers(party);
    const { days, ...going } = route ?? { days: party.system.journey.daysLeft };
    const journey = { ...journeyOf(party, tx.time), ...going, daysLeft: days };
    if (!isUnfinished(journey)) refuse("expedition.over");
    for (const member of members) requireOutOfCombat(member);
    if (journey.pace !== "camp" && days) requireMobile(members);

    const trek = { tx, party, members, journey, dice: new Dice(false) };
    const leg = await travelLeg(trek, game.scenes.get(asked.scene), asked.risked);
    journey.time = tx.time;
    tx.update(party, { system: { journey, ...(journey.pace !== "camp" && { turn: 0 }) } });
    const sky = leg.marches.at(-1)?.sky;
    if (sky) tx.editSetting("weather", () => ({ weather: powderUnder(sky) }));
    const card = postStep(tx, (reversal) => journeyCard(trek, leg, reversal), leg.met);
    await testLoyalty(tx, [...leg.hungry], "unfed");
    return card;
  },
);

/** Those whom setting out now could fell. A day that was stopped is finished first, and stops before such a march. */
export function whoMarchCouldFell(party: Party, route: Route | null): Member[] {
  const journey = { ...journeyOf(party, game.time.worldTime), ...route };
  return journey.stage === "march" ? frailAmong(membersOf(party), journey) : [];
}

/**
 * Passes days on the road, after what is left of a day that was stopped. Gives the card.
 * `risked` are those whom the GM lets a forced march fell on the first day.
 */
export async function passDays(party: Party, route: Route | null, risked: readonly Member[] = []) {
  const asked = {
    party: party.uuid,
    scene: sceneOf(party)?.id ?? "",
    route,
    risked: risked.map(({ uuid }) => uuid),
  };
  return game.messages.get(await fromNow((from) => requestTravel({ ...asked, from })));
}
