import { setDefence, setHabitat } from "../../../actions/combat/monster-nature";
import { rollEncounter } from "../../../actions/expedition/encounter";
import { lootSlain } from "../../../actions/treasure/loot";
import { rollTreasureOf, STORES } from "../../../actions/treasure/roll-hoard";
import { refuse } from "../../../foundry/refusal";
import type { Monster } from "../../../models/kinds";
import { DEFENCE_TARGETS, HABITATS, isOneOf, MODIFIER_TARGETS } from "../../../rules/common/vocabulary";
import { wordAt, type ActorControls } from "./sheet-actions";

export const MONSTER_CONTROLS: ActorControls<Monster> = {
  addDefence(actor, control) {
    const select = control.parentElement?.querySelector("select") ?? refuse("badRequest");
    const { value } = select;
    select.value = "";
    return isOneOf(DEFENCE_TARGETS, value) ? setDefence(actor, value, true) : select.focus();
  },
  rollNumberMet: (actor) => rollEncounter(actor),
  removeDefence: (actor, control) => setDefence(actor, wordAt(control, "target", MODIFIER_TARGETS), false),
  rollTreasure: (actor, control) => rollTreasureOf(actor, wordAt(control, "store", STORES)),
  loot: (actor) => lootSlain([actor]),
  toggleHabitat: (actor, control) =>
    setHabitat(actor, wordAt(control, "habitat", HABITATS), control.ariaPressed !== "true"),
};
