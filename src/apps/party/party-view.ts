import { isLevelDue } from "../../actions/creation/levels";
import { allCharacters, party, ROLLED_SKILLS } from "../../actions/party/members";
import { xpText } from "../../actions/party/share";
import { settings } from "../../foundry/settings";
import { figure, spanText, t } from "../../foundry/text";
import { isAffliction, itemsOf, type Character } from "../../models/kinds";
import { BURDENS } from "../../rules/character/encumbrance";
import { WEATHERS } from "../../rules/combat/firearms";
import { clamp } from "../../rules/common/sums";
import { SECONDS, spanOf } from "../../rules/common/time";
import { SAVES } from "../../rules/common/vocabulary";
import { formatMoney } from "../../rules/economy/money";
import { secondsLeft } from "../../rules/expedition/lights";
import { optionsFor } from "../shared/dialogs/form";
import { dyingView, stateText } from "../shared/dying";
import { conditionName, partsText, timeLeftText } from "../shared/words";

function clockView() {
  const now = Math.floor(game.time.worldTime);
  const days = Math.floor(now / SECONDS.days);
  const hours = new Date((now - days * SECONDS.days) * 1000).toISOString().slice(11, 19);
  return { day: days + 1, hours: hours.replace(/:00$/, "") };
}

/** How long the light that will last longest has left. Empty if one has no end. */
function lightLeft(actor: Character): string {
  const now = game.time.worldTime;
  const flames = itemsOf(actor, "gear").flatMap(({ system }) =>
    system.litAt === null ? [] : secondsLeft(system, now),
  );
  const spells = actor.system.conditions.flatMap(({ status, endsAt }) =>
    status === "light" ? (endsAt ?? Infinity) - now : [],
  );
  const seconds = Math.max(0, ...flames, ...spells);
  if (seconds === Infinity) return "";
  const turns = { length: Math.ceil(seconds / SECONDS.turns), unit: "turns" as const };
  return spanText(seconds > SECONDS.turns && seconds < SECONDS.days ? turns : spanOf(seconds));
}

function tagsOf(actor: Character) {
  const conditions = actor.system.conditions
    .filter(({ status }) => status !== "light")
    .map((condition) => ({
      kind: "condition",
      text: conditionName(condition),
      more: timeLeftText(actor, condition),
    }));
  const afflictions = actor.items.contents
    .filter(isAffliction)
    .map(({ name, system }) => ({ kind: "affliction", text: name, more: system.consequence }));
  const lost = itemsOf(actor, "spell")
    .filter(({ system }) => system.lost)
    .map(({ name }) => ({ kind: "lost", text: t("Party.lost", { what: name }), more: "" }));
  return [...afflictions, ...conditions, ...lost];
}

function rowOf(actor: Character) {
  const { hp, stats, state, level, xp, money, light } = actor.system;
  return {
    id: actor.id,
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    classAndLevel: t("Party.calling", { type: game.i18n.localize(`TYPES.Actor.${actor.type}`), level }),
    xp: xpText(xp),
    canLevelUp: isLevelDue(actor),
    hp: figure(hp.value),
    maxHp: hp.max,
    health: state === "dead" ? 0 : Math.round(clamp(hp.value / hp.max, 0, 1) * 100),
    ac: stats.ac.melee.total,
    acParts: partsText(stats.ac.melee, true),
    state,
    stateText: stateText(actor),
    tags: tagsOf(actor),
    burden: t(`Party.burden.${BURDENS[stats.load.step] ?? "over"}`),
    pace: stats.movement.total,
    light,
    lightLeft: light ? lightLeft(actor) : "",
    purse: formatMoney(money.carried, settings.coinage()),
    banked: money.banked ? formatMoney(money.banked, settings.coinage()) : "",
  };
}

async function fallenAmong(members: readonly Character[]) {
  const fallen = [];
  for (const actor of members) {
    const dying = await dyingView(actor);
    if (dying.pending.length || dying.prompts) fallen.push({ uuid: actor.uuid, name: actor.name, dying });
  }
  return fallen;
}

/** What each part of the party window shows, under the part's name. */
export async function partyView() {
  const members = party();
  return {
    clock: clockView(),
    weather: { choices: optionsFor(WEATHERS, "Setting.weather"), chosen: settings.weather() },
    roster: members.map(rowOf),
    fallen: await fallenAmong(members),
    members: allCharacters().map((actor) => {
      const { id, uuid, name } = actor;
      return { id, uuid, name, isIn: members.includes(actor) };
    }),
    orders: { saves: optionsFor(SAVES, "Save"), skills: optionsFor(ROLLED_SKILLS, "Skill") },
    tools: {},
  };
}
