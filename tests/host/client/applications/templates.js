import { track } from "../activity.js";

const loading = new Map();

async function compile(path, id) {
  const response = await fetch(`${path}?precompiled`);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  const template = Handlebars.template((0, eval)(`(${await response.text()})`));
  Handlebars.registerPartial(id, template);
  return template;
}

export function getTemplate(path, id = path) {
  if (!loading.has(id)) loading.set(id, track(compile(path, id)));
  return loading.get(id);
}

export function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (cause) {
    throw new Error(`${path}: ${cause.message}`, { cause });
  }
}
