import Ajv from "ajv";
import { expect, test } from "vitest";
import { readEntries } from "../../tools/packs/entries.js";
import { readJson, readText, ROOT } from "../../tools/project.js";
import { SCHEMA_FILE, schemaText } from "../../tools/schemas.js";
import { loadModels } from "../../tools/template.js";

const fresh = schemaText(await loadModels());
const validate = new Ajv().compile(JSON.parse(fresh));

function faultOf(data) {
  if (validate(data)) return undefined;
  const [{ dataPath, message, params }] = validate.errors;
  return `${dataPath} ${message} ${params.additionalProperty ?? ""}`;
}

test("the schema that editors are given shows the data models as they are", () => {
  expect(readJson(ROOT, ".vscode/settings.json")["yaml.schemas"]).toHaveProperty([`./${SCHEMA_FILE}`]);
  expect(readText(ROOT, SCHEMA_FILE) === fresh, "Run `npm run generate`").toBe(true);
});

test("every pack entry passes it", () => {
  const { entries } = readEntries(ROOT);
  const faults = entries
    .filter(({ data }) => faultOf(data))
    .map(({ file, data }) => `${file}: ${faultOf(data)}`);
  expect(entries.length).toBeGreaterThan(500);
  expect(faults, "Fields outside `system` are listed in tools/packs/schema.js").toEqual([]);
});

const weapon = (system) => ({ name: "Pike", type: "weapon", icon: "pike", system });
const monster = (item) => ({ name: "Orc", type: "monster", icon: "orc-head", items: [item] });
const table = (row) => ({ name: "Luck", icon: "clover", formula: "1d2", rows: [{ range: [1, 2], ...row }] });

test.each([
  [/damge/, weapon({ damge: "1d6" })],
  [/damage should be string/, weapon({ damage: 3 })],
  [/count should be <=/, weapon({ count: 500 })],
  [/kind should be equal/, weapon({ kind: "laser" })],
  [/type should be equal/, { ...weapon({}), type: "wepon" }],
  [/'icon'|\.icon/, { name: "Pike", type: "weapon" }],
  [/items\[0\]\.system.*damge/, monster(weapon({ damge: "1d6" }))],
  [/items\[0\]\.system/, monster({ from: "pike", system: { damge: "1d6" } })],
  [/effects\[0\]/, table({ effects: [{ kind: "damage", formular: "1d6" }] })],
  [/pages\[0\]/, { name: "Rules", pages: [{ name: "Dying" }] }],
])("it finds the fault %s", (fault, data) => {
  expect(faultOf(data)).toMatch(fault);
});
