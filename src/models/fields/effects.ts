import {
  DAMAGE_TAGS,
  MODIFIER_TARGETS,
  REGIONS,
  SAVES,
  SCORES,
  STATUSES,
  TIME_UNITS,
} from "../../rules/common/vocabulary";
import { CREATURE_SORTS, EFFECT_SUBJECTS, SAVE_RESULTS } from "../../rules/effects/effects";
import { EFFECT_KINDS, ROLLED_KINDS } from "../../rules/effects/kinds";
import { AFFLICTION_TYPES } from "../../rules/life/afflictions";
import {
  ArrayField,
  choice,
  count,
  flag,
  formula,
  listOf,
  optionalChoice,
  optionalNumber,
  text,
  whole,
} from ".";

export function modifiersField() {
  return listOf({ target: choice(MODIFIER_TARGETS, "attack"), value: whole(0, -999, 999) });
}

export function tagsField() {
  return new ArrayField(choice(DAMAGE_TAGS, "fire"));
}

function sharedEffectFields() {
  return {
    on: choice(EFFECT_SUBJECTS, "target"),
    plusTargetLevel: flag(),
    tags: tagsField(),
    status: optionalChoice(STATUSES),
    label: text(),
    modifiers: modifiersField(),
    unit: choice(TIME_UNITS, "rounds"),
    region: optionalChoice(REGIONS),
    onSave: optionalChoice(SAVE_RESULTS),
    only: optionalChoice(CREATURE_SORTS),
    score: choice(SCORES, "con"),
    affliction: text(),
    needs: optionalChoice(SAVES),
  };
}

export function effectsField() {
  return listOf({
    kind: choice(EFFECT_KINDS, "damage"),
    formula: formula(["level"]),
    duration: formula(["level"]),
    upToHitDice: formula(["level"]),
    ...sharedEffectFields(),
  });
}

export function rolledEffectsField() {
  return listOf({
    kind: choice(ROLLED_KINDS, "damage"),
    amount: count(),
    length: optionalNumber(),
    limit: optionalNumber(),
    item: text(),
    itemType: optionalChoice(AFFLICTION_TYPES),
    uuid: text(),
    text: text(),
    ...sharedEffectFields(),
  });
}
