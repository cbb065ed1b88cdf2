import { expect, test } from "vitest";
import { asKind, chosenFields, KIND_FIELDS } from "../../src/apps/item/effect-kinds.ts";
import { effectOf } from "../../src/rules/effects/effects.ts";
import { cleanFormula } from "../../src/rules/common/formula.ts";
import { EFFECT_KINDS } from "../../src/rules/common/vocabulary.ts";

const WRITTEN = {
  formula: "2d8",
  status: "held",
  label: "Bound",
  duration: "3",
  unit: "hours",
  modifiers: [{ target: "ac", value: -1 }],
  region: "arm",
  plusTargetLevel: true,
};

test.each(EFFECT_KINDS)(
  "an effect changed to %s has what that kind needs, and nothing it ignores",
  (kind) => {
    const blank = effectOf({ kind });
    for (const from of EFFECT_KINDS) {
      for (const before of [effectOf({ kind: from }), effectOf({ kind: from, ...WRITTEN })]) {
        const after = asKind(before, kind, chosenFields(before));
        if ("formula" in KIND_FIELDS[kind])
          expect(cleanFormula(after.formula, ["level"])).toBe(after.formula);
        if ("status" in KIND_FIELDS[kind]) expect(after.status).not.toBe("");
        for (const name of Object.keys(WRITTEN).filter((each) => !(each in KIND_FIELDS[kind])))
          expect(after[name], `${name} from ${from}`).toEqual(blank[name]);
      }
    }
  },
);

test("a typed formula carries over to another kind, and an untouched one does not", () => {
  const change = (effect, kind) => asKind(effect, kind, chosenFields(effect)).formula;
  expect(change(effectOf({ kind: "damage", formula: "2d8" }), "heal")).toBe("2d8");
  expect(change(effectOf({ kind: "damage", formula: "1d6" }), "light")).toBe("30");
});
