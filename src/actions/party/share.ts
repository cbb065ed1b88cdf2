import { creatureAt, nameOf } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { settings } from "../../foundry/settings";
import { t } from "../../foundry/text";
import { SpoilsModel } from "../../models/cards/party";
import { HUGE } from "../../models/fields";
import { isCharacter, type Character } from "../../models/kinds";
import { excerpt } from "../../rules/common/input-error";
import { formatMoney, MAX_PENCE, parseMoney } from "../../rules/economy/money";
import { readXp, shareOut, treasureXp, type Holding } from "../../rules/economy/shares";
import { postCard } from "../rolls/roll-card";
import { isLevelDue } from "../creation/levels";
import { requestShares, type Sharing } from "./spoils";
import { inQueue } from "../../writer/queue";

const SHARES_REMEMBERED = 100;

export function charactersAt(uuids: readonly string[]): Character[] {
  return [...new Set(uuids)].map(creatureAt).filter(isCharacter);
}

export function livingAmong(characters: readonly Character[]): Character[] {
  return characters.filter(({ system }) => system.state !== "dead");
}

export function xpText(xp: number): string {
  return t("Spoils.xp", { xp: xp.toLocaleString("en-GB") });
}

function holdingText({ xp, pence }: Holding): string {
  const [experience, money] = [xpText(xp), formatMoney(pence, settings.coinage())];
  return xp && pence ? t("Spoils.both", { experience, money }) : pence ? money : experience;
}

/** Stored values, so that what an Active Effect adds is never written back. */
function holdingOf({ system }: Character): Holding {
  const { xp, money } = system.toObject();
  return { xp, pence: money.carried };
}

function sharesOf(actor: Character) {
  return actor.flags.grizzled?.shares ?? [];
}

/** The XP that they were given for this cause, or null if they have not had it. */
function givenFor(cause: string, characters: readonly Character[]): number | null {
  const shares = characters.flatMap(sharesOf).filter((share) => share.cause === cause);
  return shares.length ? shares.reduce((total, { xp }) => total + xp, 0) : null;
}

async function give(characters: readonly Character[], spoils: Holding, cause: string): Promise<void> {
  const living = livingAmong(characters);
  if (!living.length) refuse("nobodyToShare");
  const shares = shareOut(spoils, living.map(holdingOf));
  const gifts = living.map((actor, index) => {
    const [held, share = { xp: 0, pence: 0 }] = [holdingOf(actor), shares[index]];
    const [xp, carried] = [held.xp + share.xp, held.pence + share.pence];
    if (xp > HUGE || carried > MAX_PENCE) refuse("tooMuchToShare", { name: nameOf(actor) });
    return { actor, share, system: { xp, money: { carried } } };
  });
  // A share and the memory of it are one write, so neither can be there without the other.
  await Promise.all(
    gifts.map(({ actor, share, system }) => {
      const remembered = [...sharesOf(actor), { cause, ...share }].slice(-SHARES_REMEMBERED);
      return actor.update({ system, flags: { grizzled: { shares: remembered } } });
    }),
  );
  await postCard("notice", null, {
    title: t("Spoils.shared"),
    img: "systems/grizzled/icons/two-coins.svg",
    outcome: { key: "shared", text: holdingText(spoils), tone: "good" },
    lines: gifts.map(({ actor, share }) => {
      const key = share.xp && isLevelDue(actor) ? "getsAndRises" : "gets";
      const text = t(`Spoils.${key}`, { name: nameOf(actor), share: holdingText(share) });
      return { key, text, figures: "", entry: "" };
    }),
  });
}

/** The writer's side of `requestShares`. */
export async function giveShares({ actors, xp, pence, offer }: Sharing, request: string): Promise<void> {
  if (![xp, pence].every((amount) => Number.isSafeInteger(amount) && amount >= 0)) refuse("negativeAmount");
  if (!xp && !pence) refuse("nothingToShare");
  const message = game.messages.get(offer);
  const card = message?.system instanceof SpoilsModel ? message.system : null;
  if (offer && !card) refuse("cardGone");
  if (card && !message?.author?.isGM) refuse("badRequest");
  const cause = card?.combat ?? request;
  const characters = charactersAt(card?.fighters ?? actors.split(" "));
  const queues = characters.map(({ uuid }) => uuid);
  await inQueue(queues, async () => {
    const given = givenFor(cause, characters);
    if (given === null) await give(characters, { xp, pence }, cause);
    if (game.messages.has(offer)) await message?.update({ system: { given: given ?? xp } });
  });
}

export function typedXp(typed: string): number {
  return readXp(typed) ?? refuse("badXp", { typed: excerpt(typed.trim()) });
}

export interface TypedSpoils {
  xp?: string | number;
  /** Money as people write it. A bare number is gold. */
  treasure?: string | number;
  treasureIsXp?: boolean;
}

function readSpoils({ xp = "", treasure = "", treasureIsXp = false }: TypedSpoils): Holding {
  const pence = String(treasure).trim() ? parseMoney(String(treasure)) : 0;
  if (pence < 0) refuse("negativeAmount");
  return { xp: typedXp(String(xp)) + (treasureIsXp ? treasureXp(pence) : 0), pence };
}

/** Shares XP and treasure among those of them who live. */
export function shareSpoils(characters: readonly Character[], typed: TypedSpoils): Promise<void> {
  return requestShares({ actors: characters.map(({ uuid }) => uuid).join(" "), ...readSpoils(typed) });
}
