import { deprecated } from "../common/strict.js";
import { safely } from "./activity.js";

const REPLACED = {
  renderChatMessage: "renderChatMessageHTML",
  getCombatTrackerEntryContext: "getCombatTrackerContextOptions",
};
let entries = [];
let lastId = 0;

function run(hook, args, stoppable) {
  for (const entry of entries.filter((one) => one.hook === hook)) {
    if (entry.once) Hooks.off(hook, entry.id);
    if (safely(() => entry.fn(...args)) === false && stoppable) return false;
  }
  return true;
}

export const Hooks = {
  on(hook, fn, { once = false } = {}) {
    if (hook in REPLACED) deprecated(`The ${hook} hook`, REPLACED[hook]);
    entries.push({ hook, fn, once, id: ++lastId });
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, which) {
    entries = entries.filter((entry) => entry.hook !== hook || (entry.id !== which && entry.fn !== which));
  },
  call: (hook, ...args) => run(hook, args, true),
  callAll: (hook, ...args) => run(hook, args, false),
  onError: (where, error) => console.error(where, error),
};
