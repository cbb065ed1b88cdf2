import { applyRow } from "./actions/apply";
import { attack } from "./actions/attack";
import { cast } from "./actions/cast";
import { firstAid, rollAbility, rollSave, rollSkill } from "./actions/checks";
import { setProwess, setStance } from "./actions/conditions";
import { rollDeathSave, rollLocation, rollSeverity, ruleOn } from "./actions/dying";
import { correctHp, damage, heal, setHp } from "./actions/hit-points";
import { rollMorale, rollReaction } from "./actions/morale";
import type { makeScroll } from "./actions/scrolls";
import { regainSpell, useScroll } from "./actions/spells";
import { startFight } from "./actions/start-fight";
import { passRound, passTime, rest, restTogether } from "./actions/time";
import { undo } from "./actions/undo";
import { reload } from "./actions/weapons";
import { ARGUMENTS } from "./api-arguments";
import { creationApi } from "./apps/creation/register";
import { deskApi } from "./apps/desk/register";
import { tradeApi } from "./apps/market/register";
import type { Check } from "./foundry/arguments";
import { attempt } from "./foundry/refusal";
import * as rules from "./rules";
import { tabulate } from "./rules/vocabulary";

const ACTIONS = {
  rollAbility,
  rollSave,
  rollSkill,
  firstAid,
  attack,
  reload,
  setProwess,
  setStance,
  cast,
  regainSpell,
  useScroll,
  makeScroll: async (...args: Parameters<typeof makeScroll>) =>
    (await import("./actions/scrolls")).makeScroll(...args),
  applyRow,
  damage,
  heal,
  setHp,
  correctHp,
  rollLocation,
  rollSeverity,
  rollDeathSave,
  ruleOn,
  undo,
  rest,
  restTogether,
  passRound,
  passTime,
  startFight,
  rollMorale,
  rollReaction,
  ...creationApi,
  ...tradeApi,
  ...deskApi,
};

type Importers = typeof import("./importers");

/** The importers are large and seldom used, so they load on the first call. */
const importers = {
  parseStatBlock: async (...args: Parameters<Importers["parseStatBlock"]>) =>
    (await import("./importers")).parseStatBlock(...args),
  parseTable: async (text: string) => (await import("./importers")).parseTable(text),
};

type Call = (...args: never[]) => unknown;
type Name = keyof typeof ARGUMENTS;

function checked(name: Name, call: Call): Call {
  return (...args) => {
    const checks = Object.entries<Check>(ARGUMENTS[name]);
    for (const [index, [place, check]] of checks.entries()) check(args[index], `${name}: ${place}`);
    return call(...args);
  };
}

function wrapped<Key extends Name>(calls: Record<Key, Call>, wrap: (call: Call) => Call = (call) => call) {
  return tabulate(Object.keys(calls) as Key[], (name) => wrap(checked(name, calls[name])));
}

/** `game.system.api`. An action shows the user its refusal and gives undefined, and a rule throws. */
export function publishApi(): void {
  const shown =
    (action: Call): Call =>
    (...args) =>
      attempt(() => action(...args));
  const actions = wrapped<keyof typeof ACTIONS>(ACTIONS, shown);
  Object.assign(game.system, { api: { ...actions, rules: wrapped<keyof typeof rules>(rules), importers } });
}
