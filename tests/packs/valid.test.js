import { expect, test } from "vitest";
import { readPackSources } from "../../tools/packs/sources.js";
import { loadModels } from "../../tools/template.js";

const models = await loadModels();
const packs = Object.entries(readPackSources()).filter(([, { type }]) => type in models);

/** What is wrong with a document: why it is invalid, or each written value that does not survive cleaning. */
function faultsOf(documentName, { type, system }) {
  const changes = (written, kept, path) => {
    if (written === null || typeof written !== "object")
      return written === kept ? [] : [`${path}: ${JSON.stringify(written)} became ${JSON.stringify(kept)}`];
    if (typeof kept !== "object" || Array.isArray(written) !== Array.isArray(kept))
      return [`${path}: was dropped`];
    return Object.entries(written).flatMap(([key, value]) => changes(value, kept?.[key], `${path}.${key}`));
  };
  try {
    const model = new models[documentName][type](structuredClone(system), { strict: true });
    return changes(system, model.toObject(), "system");
  } catch (error) {
    return [error.message];
  }
}

test.each(packs)("everything in %s fits its model as written", (_name, { type, documents }) => {
  const faults = documents.flatMap((document) => [
    ...faultsOf(type, document).map((fault) => `${document.name}: ${fault}`),
    ...(document.items ?? []).flatMap((item) =>
      faultsOf("Item", item).map((fault) => `${document.name}, ${item.name}: ${fault}`),
    ),
  ]);
  expect(documents.length).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});

test.each([
  ["a misspelt field", { damge: "1d6" }],
  ["a misspelt field in a list", { effects: [{ kind: "damage", formular: "1d6" }] }],
  ["a number where text belongs", { damage: 3 }],
  ["a number out of range", { count: 500 }],
  ["a word that is not a choice", { kind: "laser" }],
])("%s is noticed", (_fault, system) => {
  expect(faultsOf("Item", { type: "weapon", system })).toHaveLength(1);
});
