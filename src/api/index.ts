import { applyRow } from "../actions/rolls/apply";
import { attack } from "../actions/combat/attack";
import { cast } from "../actions/magic/cast";
import { firstAid, rollAbility, rollSave, rollSkill } from "../actions/rolls/checks";
import { setProwess, setStance } from "../actions/health/conditions";
import { rollDeathSave, rollLocation, rollSeverity, ruleOn } from "../actions/health/dying";
import { correctHp, damage, heal, setHp } from "../actions/health/hit-points";
import { rollMorale, rollReaction } from "../actions/combat/morale";
import { makeScroll } from "../actions/magic/scrolls";
import { regainSpell, useScroll } from "../actions/magic/spells";
import { startFight } from "../actions/combat/start-fight";
import { passRound, passTime, rest, restTogether } from "../actions/party/time";
import { undo } from "../actions/health/undo";
import { reload } from "../actions/combat/weapons";
import { grantSpells, levelUp } from "../actions/creation/levels";
import { rollCharacter } from "../actions/creation/make";
import { handOver, toggleLight } from "../actions/inventory/gear";
import { requestRefund } from "../actions/trade/buy";
import { giveMoney, typeMoney } from "../actions/trade/money";
import { closeOffer, showOffer } from "../actions/trade/offer";
import { buy } from "../actions/trade/purchase";
import { useCheckAt, useItemAt } from "./hotbar";
import { ARGUMENTS } from "./arguments";
import { openCreation } from "../apps/creation/window";
import { openParty } from "../apps/party/party-window";
import { openMarket } from "../apps/market/market-window";
import type { Check } from "./checks";
import { attempt } from "../foundry/refusal";
import * as rules from "../rules";
import { tabulate } from "../rules/common/vocabulary";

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
  makeScroll,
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
  createCharacter: openCreation,
  rollCharacter,
  levelUp,
  grantSpells,
  handOver,
  toggleLight,
  typeMoney,
  giveMoney,
  openMarket,
  showOffer,
  closeOffer,
  buy,
  refund: (receipt: ChatMessage.Implementation) => requestRefund({ receipt: receipt.id ?? "" }),
  openParty,
  useItem: useItemAt,
  useCheck: useCheckAt,
};

type Importers = typeof import("../importers");

/** The importers are large and seldom used, so they load on the first call. */
const importers = {
  parseStatBlock: async (...args: Parameters<Importers["parseStatBlock"]>) =>
    (await import("../importers")).parseStatBlock(...args),
  parseTable: async (text: string) => (await import("../importers")).parseTable(text),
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
