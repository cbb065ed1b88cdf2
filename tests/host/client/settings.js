import { DataField } from "../common/field.js";
import { deprecated, isV14 } from "../common/strict.js";
import { deepClone } from "../common/utils.js";
import { announce, safely } from "./activity.js";
import { Hooks } from "./hooks.js";
import { handlers, request } from "./socket.js";

function cast({ type }, value) {
  if (type instanceof DataField) return type.clean(value);
  return [String, Number, Boolean].includes(type) && value !== null ? type(value) : value;
}

export class ClientSettings {
  settings = new Map();
  menus = new Map();
  #stored;
  #userId;
  #localPrefix;

  constructor(world, userId) {
    this.#stored = world.data.settings;
    this.#userId = userId;
    this.#localPrefix = `${world.id}.${userId}.`;
    handlers.setting = ({ key, value, userId }) => {
      const hook = key in this.#stored ? "updateSetting" : "createSetting";
      this.#stored[key] = value;
      const [id, owner = this.#userId] = key.split("@");
      if (owner !== this.#userId || !this.settings.has(id)) return;
      this.#changed(this.settings.get(id), userId);
      Hooks.callAll(hook, { key: id, value }, ...(hook === "updateSetting" ? [{ value }] : []), {}, userId);
    };
  }

  register(namespace, key, config) {
    const scope = ["world", "user"].includes(config.scope) ? config.scope : "client";
    const id = `${namespace}.${key}`;
    this.settings.set(id, { ...config, namespace, key, id, scope });
  }

  registerMenu(namespace, key, config) {
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("A settings menu needs an ApplicationV2 subclass as its type.");
    }
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  #config(namespace, key) {
    const id = `${namespace}.${key}`;
    if (id === "core.rollMode" && isV14()) deprecated(id, "core.messageMode");
    if (!this.settings.has(id)) throw new Error(`"${id}" is not a registered game setting`);
    return this.settings.get(id);
  }

  #storageKey({ id, scope }) {
    return { world: id, user: `${id}@${this.#userId}`, client: this.#localPrefix + id }[scope];
  }

  #changed(config, userId) {
    safely(() => config.onChange?.(this.get(config.namespace, config.key), {}, userId));
    announce("Setting");
  }

  get(namespace, key) {
    const config = this.#config(namespace, key);
    const at = this.#storageKey(config);
    const stored = config.scope === "client" ? JSON.parse(localStorage.getItem(at)) : this.#stored[at];
    return cast(config, deepClone(stored ?? config.default ?? config.type?.getInitialValue?.() ?? null));
  }

  async set(namespace, key, given) {
    const config = this.#config(namespace, key);
    const value = cast(config, given);
    if (config.type instanceof DataField) config.type._check(value, {});
    if (config.scope === "client") {
      localStorage.setItem(this.#storageKey(config), JSON.stringify(value));
      this.#changed(config, this.#userId);
    } else {
      if (!game.ready) throw new Error("A world setting may not be set before the game is ready.");
      await request("setting", { key: this.#storageKey(config), value });
    }
    return value;
  }
}
