import { t, tUnchecked } from "../../foundry/text";
import { CREATURE_SORTS, EFFECT_SUBJECTS, SAVE_RESULTS, type Effect } from "../../rules/effects/effects";
import type { Modifier } from "../../rules/character/modifiers";
import {
  INFLICTED_STATUSES,
  isOneOf,
  MODIFIER_TARGETS,
  REGIONS,
  STATUSES,
  TIME_UNITS,
} from "../../rules/common/vocabulary";
import { targetLabel } from "../shared/words";
import { asKind, chosenFields, kindsFor, type Bearer } from "../../rules/effects/editing";
import { editorOf, isResolvedByCast } from "../../rules/effects/kinds";
import { fieldLabel, optionsOf, present, type Block, type Control, type Form, type List } from "./form";
import { effectSentence, subjectOf } from "./sentences";

/** What was typed for an effect's earlier kinds, by row. Arrowing through the kinds then loses none of it. */
export type SetAside = Map<string, Partial<Effect>>;

export interface Setting {
  bearer: Bearer;
  hasSave: boolean;
  setAside: SetAside;
}

const TARGET_GROUPS = ["score", "save", "skill", "die", "useless"];

export function modifiersList(form: Form, name: string, modifiers: readonly Modifier[], label = name): List {
  const targets = MODIFIER_TARGETS.map((value) => {
    const group = TARGET_GROUPS.find((each) => value.startsWith(`${each}.`)) ?? "general";
    return { value, label: targetLabel(value), group: tUnchecked(`ItemSheet.targets.${group}`) };
  });
  const about = {
    noun: "modifier",
    label: fieldLabel(label),
    blank: { target: "attack", value: 1 },
  } as const;
  return form.list<Modifier>(name, about, modifiers, (row, { target, value }) => {
    // A limb is useless or it is not, so it has no figure to type.
    const isLimb = (word: string) => word.startsWith("useless.");
    const read = (typed: string) => ({ target: typed, value: isLimb(typed) ? 1 : value });
    return {
      blocks: present<Block>(
        { ...row.choice("target", targets), size: "wide", storeAt: row.path, read },
        (!isLimb(target) || value !== 1) && row.whole("value"),
      ),
    };
  });
}

export function durationControls(form: Form, references: string[], blank: string): Control[] {
  return [
    form.formula("duration", "lasts", references, blank),
    form.choice("unit", optionsOf(TIME_UNITS, "ItemSheet.unit")),
  ];
}

function kindControl(form: Form, effect: Effect, { bearer, setAside }: Setting): Control {
  const kinds = kindsFor(bearer);
  const read = (kind: string) => {
    const earlier = Object.entries(setAside.get(form.path) ?? {});
    const unseen = earlier.filter(([name]) => !(name in editorOf(effect.kind).fields));
    const chosen = { ...Object.fromEntries(unseen), ...chosenFields(effect) };
    setAside.set(form.path, chosen);
    return isOneOf(kinds, kind) ? asKind(effect, kind, chosen) : effect;
  };
  const control = form.choice("kind", optionsOf(kinds, "ItemSheet.kind"), { label: "does" });
  return { ...control, size: "wide", storeAt: form.path, read };
}

/** Whom it touches. An onset falls on its sufferer whatever these say, and turning finds its own targets. */
function aimControls(form: Form, effect: Effect, { bearer, hasSave }: Setting, references: string[]) {
  if (bearer === "onset" || isResolvedByCast(effect.kind)) return [];
  const subjects = EFFECT_SUBJECTS.filter((on) => on !== "chosen" || bearer === "weapon" || effect.on === on);
  return present<Block>(
    form.choice(
      "on",
      subjects.map((value) => ({ value, label: subjectOf(value, bearer) })),
    ),
    (hasSave || !!effect.onSave) &&
      form.choice("onSave", optionsOf(SAVE_RESULTS, "ItemSheet.onSave"), { blank: t("ItemSheet.noHelp") }),
    form.choice("only", optionsOf(CREATURE_SORTS, "ItemSheet.only"), { blank: t("ItemSheet.anyone") }),
    form.formula("upToHitDice", "upToHitDice", references, t("ItemSheet.any")),
  );
}

function effectControls(form: Form, effect: Effect, setting: Setting): Block[] {
  const { kind, status } = effect;
  const reads = (name: keyof Effect) => name in editorOf(kind).fields;
  const references = setting.bearer === "weapon" ? ["level", "weapon"] : ["level"];
  const statuses = STATUSES.filter(
    (each) => kind === "end" || each === status || isOneOf(INFLICTED_STATUSES, each),
  );
  const byName = optionsOf(statuses, "Status").sort((a, b) => a.label.localeCompare(b.label));
  return present<Block>(
    kindControl(form, effect, setting),
    reads("formula") && { ...form.formula("formula", `formula.${kind}`, references), size: "wide" },
    reads("status") && { ...form.choice("status", byName), size: "wide" },
    reads("label") && form.text("label"),
    ...(reads("duration") ? durationControls(form, references, t("ItemSheet.untilRemoved")) : []),
    reads("region") && form.choice("region", optionsOf(REGIONS, "Region"), { blank: t("ItemSheet.rolled") }),
    ...aimControls(form, effect, setting, references),
    reads("plusTargetLevel") && form.flag("plusTargetLevel"),
    reads("modifiers") && { ...modifiersList(form, "modifiers", effect.modifiers), label: "" },
  );
}

export function effectsList(form: Form, name: string, effects: readonly Effect[], setting: Setting): List {
  const about = {
    noun: "effect",
    label: "",
    blank: { kind: "damage", ...editorOf("damage").fields },
  } as const;
  return form.list<Effect>(name, about, effects, (row, effect) => ({
    blocks: effectControls(row, effect, setting),
    sentence: effectSentence(effect, setting.bearer, setting.hasSave),
  }));
}
