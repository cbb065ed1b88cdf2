import { expect, test } from "vitest";
import { foundry } from "./common/index.js";

const { ArrayField, DocumentUUIDField, NumberField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

class Sample extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      count: new NumberField({ integer: true, min: 0, max: 9, initial: 1 }),
      kind: new StringField({ choices: ["a", "b"], initial: "a" }),
      list: new ArrayField(
        new SchemaField({ x: new NumberField({ initial: 0 }), y: new NumberField({ initial: 0 }) }),
      ),
      keyed: new TypedObjectField(new NumberField()),
      link: new DocumentUUIDField({ type: "Actor" }),
    };
  }
}

test("a model cleans what it is given, in plain Node", () => {
  const sample = new Sample({ count: "11.6", kind: " b ", keyed: { one: "1" }, stray: true });
  expect(sample.toObject()).toEqual({ count: 9, kind: "b", list: [], keyed: { one: 1 }, link: null });
});

test.each([{ kind: "" }, { kind: "c" }, { count: "x" }, { link: "Item.aaaaaaaaaaaaaaaa" }])(
  "%j is invalid",
  (data) => {
    expect(() => new Sample(data)).toThrow(Object.keys(data)[0]);
  },
);

test("an indexed key rebuilds an array, and keyed entries merge", () => {
  const sample = new Sample({ list: [{ x: 1, y: 2 }, { x: 3 }], keyed: { one: 1 } });
  const changes = sample.updateSource({ "list.0.x": 5, "keyed.two": 2, count: 1 });
  expect(changes).toEqual({ list: [{ x: 5, y: 0 }], keyed: { two: 2 } });
  expect(sample.keyed).toEqual({ one: 1, two: 2 });
});
