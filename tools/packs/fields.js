import { isRecord } from "../merge.js";

/** Refuses a missing field, and a misspelt one, which would otherwise be dropped without a word. */
export function checkFields(data, required, optional = []) {
  const known = [...required, ...optional];
  if (!isRecord(data)) throw new Error(`expected the fields ${known.join(", ")}`);
  const unknown = Object.keys(data).find((name) => !known.includes(name));
  if (unknown) throw new Error(`"${unknown}" is not a field here; the fields are ${known.join(", ")}`);
  const missing = required.find((name) => (data[name] ?? "") === "");
  if (missing) throw new Error(`"${missing}" is missing`);
}

export function checkList(data, name) {
  const list = data[name] ?? [];
  if (!Array.isArray(list)) throw new Error(`"${name}" must be a list`);
  return list;
}

/** Refuses two embedded documents that would get one id. */
export function checkDistinct(documents, what) {
  const twin = documents.find(({ _id }, index) => documents.findIndex((other) => other._id === _id) < index);
  if (twin) throw new Error(`there are two ${what} called "${twin.name}"`);
  return documents;
}
