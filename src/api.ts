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
import { creationApi } from "./apps/creation/register";
import { deskApi } from "./apps/desk/register";
import { tradeApi } from "./apps/market/register";
import { attempt } from "./foundry/refusal";
import * as rules from "./rules";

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

type Action = (...args: never[]) => unknown;

/** In a macro, as on a sheet, a refusal is shown to the user and the call gives undefined. */
function forMacros(action: Action): Action {
  return (...args) => attempt(() => action(...args));
}

/** `game.system.api`. */
export function publishApi(): void {
  const actions = Object.entries<Action>(ACTIONS).map(([name, action]) => [name, forMacros(action)]);
  const api = { ...Object.fromEntries(actions), rules: { ...rules }, importers };
  Object.assign(game.system, { api });
}
