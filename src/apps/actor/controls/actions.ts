import { lift, removeCondition, setProwess, setStance } from "../../../actions/health/conditions";
import { ruleOn } from "../../../actions/health/dying";
import { toggleLight } from "../../../actions/inventory/gear";
import { correctHp } from "../../../actions/health/hit-points";
import { rollMorale, rollReaction } from "../../../actions/combat/morale";
import { spendPoint } from "../../../actions/creation/spend-points";
import { regainSpell } from "../../../actions/magic/spells";
import { rest } from "../../../actions/party/time";
import { undo } from "../../../actions/health/undo";
import { pickUp, reload } from "../../../actions/combat/weapons";
import { requireGM } from "../../../writer/requests";
import { ask } from "../../../foundry/ask";
import { refuse } from "../../../foundry/refusal";
import { t, tUnchecked } from "../../../foundry/text";
import { CARRIED_TYPES, isCarried, isCharacter, isItem, isMonster } from "../../../models/kinds";
import type { Character, Creature, Monster } from "../../../models/kinds";
import { casterOf } from "../../../rules/character/classes";
import { RULINGS } from "../../../rules/life/care";
import { PROWESS_USES } from "../../../rules/combat/prowess";
import { isOneOf, SKILLS, STANCES } from "../../../rules/common/vocabulary";
import { dataOf } from "../../shared/controls";
import { openLevelUp } from "../../creation/level-up";
import { openCreation } from "../../creation/window";
import { askForm, readWhole, wholeIn } from "../../shared/dialogs/form";
import { askToGiveMoney, askToHandOver } from "../../market/giving";
import { useCheck, useItem, useKnack } from "../../shared/rolls";
import { itemAt } from "./fields";

type Action<Of = Creature> = (actor: Of, control: HTMLElement, event: MouseEvent) => unknown;

function wordAt<Word extends string>(control: HTMLElement, name: string, words: readonly Word[]): Word {
  const word = dataOf(control, name);
  return isOneOf(words, word) ? word : refuse("badRequest");
}

function onCharacter(action: Action<Character>): Action {
  return (actor, ...rest) => isCharacter(actor) && action(actor, ...rest);
}

function onItem<Type extends Item.SubType>(type: Type, action: (item: Item.OfType<Type>) => unknown): Action {
  return (actor, control) => {
    const item = itemAt(actor, control);
    return isItem(item, type) && action(item);
  };
}

function monsterRoll(
  title: string,
  roll: (monster: Monster, options: { modifier: number }) => unknown,
): Action {
  return async (actor, _control, { shiftKey }) => {
    const form = shiftKey
      ? await askForm({
          title: tUnchecked(title),
          template: "shared/dialogs/modifier",
          context: {},
          submit: t("Dialog.roll"),
        })
      : new FormData();
    return form && isMonster(actor) && roll(actor, { modifier: wholeIn(form, "modifier") });
  };
}

function useWith(asks: boolean): Action {
  return (actor, control, { shiftKey }) => {
    const { grip } = control.dataset;
    return useItem(
      itemAt(actor, control),
      asks || shiftKey,
      isOneOf(["melee", "missile"], grip) ? grip : undefined,
    );
  };
}

function inputBeside(control: HTMLElement): HTMLInputElement {
  return control.parentElement?.querySelector("input") ?? refuse("badRequest");
}

function effectAt(actor: Creature, control: HTMLElement) {
  requireGM();
  return actor.effects.get(dataOf(control, "effect-id")) ?? refuse("itemGone");
}

function open({ sheet }: { sheet: unknown }): unknown {
  return sheet instanceof foundry.applications.api.ApplicationV2 && sheet.render({ force: true });
}

async function mayDelete(name: string): Promise<boolean> {
  const answer = await ask(t("Actor.deleteTitle"), t("Actor.deleteQuestion", { name }), [
    ["delete", t("Actor.delete")],
    ["cancel", t("Ask.cancel")],
  ]);
  return answer === "delete";
}

async function createItem(actor: Creature, control: HTMLElement) {
  const type = wordAt(control, "type", [...CARRIED_TYPES, "spell"]);
  if (type === "scroll") requireGM();
  const own = {
    weapon: { damage: "1d6", natural: isMonster(actor) },
    spell: { caster: casterOf(actor.type) ?? "mage" },
    armor: {},
    gear: {},
    scroll: {},
  };
  const data = { type, name: game.i18n.localize(`TYPES.Item.${type}`), system: own[type] };
  const item = await Item.implementation.create(data, { parent: actor });
  return item && open(item);
}

/** What each `data-action` on a sheet does. */
export const ACTIONS: Record<string, Action> = {
  rollCheck: (actor, control, { shiftKey }) => useCheck(actor, dataOf(control, "key"), shiftKey),
  rollKnack: (actor, control, { shiftKey }) => {
    const item = itemAt(actor, control);
    const knack = isItem(item, "profession") && item.system.knacks[Number(dataOf(control, "index"))];
    return knack && useKnack(actor, knack, shiftKey);
  },
  rollMorale: monsterRoll("Morale.title", rollMorale),
  rollReaction: monsterRoll("Reaction.title", rollReaction),
  useItem: useWith(false),
  useSecond: useWith(false),
  askItem: useWith(true),
  reload: onItem("weapon", reload),
  pickUp: onItem("weapon", pickUp),
  regain: onItem("spell", regainSpell),
  stance: (actor, control) =>
    setStance(actor, control.ariaPressed === "true" ? "" : wordAt(control, "stance", STANCES)),
  prowess: onCharacter((actor, control) => {
    const use = wordAt(control, "use", PROWESS_USES);
    const points = Number(dataOf(control, "points"));
    return setProwess(actor, use, points === actor.system.stats.prowess[use] ? points - 1 : points);
  }),
  removeCondition: (actor, control) => removeCondition(actor, dataOf(control, "condition")),
  spendPoint: onCharacter((actor, control) => spendPoint(actor, wordAt(control, "key", SKILLS), 1)),
  takePoint: onCharacter((actor, control) => spendPoint(actor, wordAt(control, "key", SKILLS), -1)),
  openCreation: onCharacter((actor) => openCreation(actor)),
  levelUp: onCharacter((actor) => openLevelUp(actor)),

  createItem,
  openItem: (actor, control) => open(itemAt(actor, control)),
  deleteItem: async (actor, control) =>
    (await mayDelete(itemAt(actor, control).name)) && itemAt(actor, control).delete(),
  equip: (actor, control) => {
    const item = itemAt(actor, control);
    return isCarried(item) && item.update({ system: { equipped: !item.system.equipped } });
  },
  giveMoney: (actor) => askToGiveMoney(actor),
  toggleLight: onItem("gear", toggleLight),
  give: (actor, control) => {
    const item = itemAt(actor, control);
    return isCarried(item) && askToHandOver(item);
  },

  showWound: (_actor, control) =>
    control
      .closest(".tab")
      ?.querySelector<HTMLElement>(`[data-item-id="${dataOf(control, "wound")}"]`)
      ?.focus(),
  rest: (actor, control) => {
    const count = readWhole(inputBeside(control).value) ?? 0;
    if (count < 1 || count > 365) refuse("badRestCount");
    return rest(actor, wordAt(control, "kind", ["night", "day"]), count);
  },
  undo: (actor, control) => undo(actor, dataOf(control, "entry")),
  rule: (actor, control) => ruleOn(actor, wordAt(control, "ruling", RULINGS)),
  correctHp: (actor, control) => {
    const input = inputBeside(control);
    const typed = input.value;
    input.value = "";
    return correctHp(actor, typed);
  },
  lift: (actor, control) => lift(actor, dataOf(control, "item-id")),

  createEffect: async (actor) => {
    requireGM();
    const effect = await ActiveEffect.implementation.create({ name: t("Entry.effect") }, { parent: actor });
    return effect && open(effect);
  },
  openEffect: (actor, control) => open(effectAt(actor, control)),
  toggleEffect: (actor, control) => {
    const effect = effectAt(actor, control);
    return effect.update({ disabled: !effect.disabled });
  },
  deleteEffect: async (actor, control) =>
    (await mayDelete(effectAt(actor, control).name)) && effectAt(actor, control).delete(),
};
