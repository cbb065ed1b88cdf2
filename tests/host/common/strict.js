/** The version being played. The client sets it once, before anything else runs. */
export const release = { generation: 14 };
export const isV14 = () => release.generation >= 14;

export function unimplemented(name) {
  throw new Error(`The stand-in does not implement ${name}. Check that Foundry has it, then add it.`);
}

export function deprecated(name, instead) {
  throw new Error(`${name} is deprecated or absent in version ${release.generation}. Use ${instead}.`);
}

const PROBES = ["then", "toJSON", "__esModule"];

/** Wraps a namespace so that reading an unknown name throws. `optional` names may be missing in Foundry too. */
export function strict(name, target, optional = []) {
  return new Proxy(target, {
    get(object, key) {
      const known =
        typeof key === "symbol" || key in object || PROBES.includes(key) || optional.includes(key);
      return known ? object[key] : unimplemented(`${name}.${key} (version ${release.generation})`);
    },
  });
}

/** Makes properties throw, where they would otherwise read as undefined. */
export function refuse(target, owner, names, instead) {
  for (const name of names.split(" ")) {
    const get = () => (instead ? deprecated(owner + name, instead) : unimplemented(owner + name));
    Object.defineProperty(target, name, { get, configurable: true });
  }
}

export function onlyOptions(owner, options, known) {
  const unknown = Object.keys(options).find((key) => !known.split(" ").includes(key));
  if (unknown) unimplemented(`the option "${unknown}" of ${owner} (version ${release.generation})`);
}
