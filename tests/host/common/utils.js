import { onlyOptions } from "./strict.js";

export const isPlain = (value) =>
  !!value && typeof value === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(value));

export function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlain(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((kind) => value instanceof kind)?.name ?? "Unknown";
}

/** Instances of classes, Sets among them, are shared and not copied. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export const duplicate = (value) => JSON.parse(JSON.stringify(value));

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" ? at[key] : undefined), object);
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop();
  const holder = keys.reduce((at, key) => (at[key] === undefined ? (at[key] = {}) : at[key]), object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

export function deleteProperty(object, path) {
  const keys = path.split(".");
  const last = keys.pop();
  const holder = keys.length ? getProperty(object, keys.join(".")) : object;
  return !!holder && last in holder && delete holder[last];
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function flattenObject(object, prefix = "") {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (isPlain(value) && !isEmpty(value)) Object.assign(flat, flattenObject(value, `${prefix}${key}.`));
    else flat[prefix + key] = value;
  }
  return flat;
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return (Array.isArray(value) || isPlain(value)) && !Object.keys(value).length;
}

export function objectsEqual(a, b) {
  if (!a || !b || typeof a !== "object" || getType(a) !== getType(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => objectsEqual(a[key], b[key]));
}

export function mergeObject(original, other = {}, options = {}) {
  onlyOptions("mergeObject", options, "insertKeys insertValues overwrite recursive inplace");
  const {
    insertKeys = true,
    insertValues = true,
    overwrite = true,
    recursive = true,
    inplace = true,
  } = options;
  const merge = (target, from, insert) => {
    for (const [key, value] of Object.entries(from)) {
      if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  const expanded = expandObject(original);
  if (!inplace) return merge(expanded, expandObject(other), insertKeys);
  return merge(original, expandObject(other), insertKeys);
}

export function diffObject(original, other, { inner = false } = {}) {
  const diff = {};
  for (const [key, value] of Object.entries(other)) {
    if (inner && !(key in original)) continue;
    if (isPlain(value) && isPlain(original[key])) {
      const nested = diffObject(original[key], value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!objectsEqual(original[key], value)) diff[key] = value;
  }
  return diff;
}

export function randomID(length = 16) {
  const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => letters[n % 62]).join("");
}

export function isNewerVersion(one, other) {
  return String(one).localeCompare(String(other), "en", { numeric: true }) > 0;
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign]);

export function deepFreeze(value) {
  for (const inner of Object.values(value)) if (isPlain(inner) || Array.isArray(inner)) deepFreeze(inner);
  return Object.freeze(value);
}

export const isSubclass = (cls, parent) => cls === parent || cls?.prototype instanceof parent;
