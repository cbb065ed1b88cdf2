import { isV14 } from "../common/strict.js";

const MODES = {
  public: ["publicroll", "Public Roll"],
  gm: ["gmroll", "Private GM Roll"],
  blind: ["blindroll", "Blind GM Roll"],
  self: ["selfroll", "Self Roll"],
};

/** The chosen version's name for "public", "gm", "blind" or "self". */
export const modeName = (mode) => (isV14() ? mode : MODES[mode][0]);
export const modeSetting = () => (isV14() ? "messageMode" : "rollMode");
export const selectedMode = () => game.settings.get("core", modeSetting());

export function modeList() {
  const list = Object.fromEntries(
    Object.entries(MODES).map(([mode, [, label]]) => [modeName(mode), { label }]),
  );
  return isV14() ? { ...list, ic: { label: "In Character" } } : list;
}

export function applyMode(data, given) {
  const name = given === undefined || (given === "roll" && !isV14()) ? selectedMode() : given;
  if (!(name in modeList())) throw new Error(`"${name}" is not a message mode in this version.`);
  const mode = Object.keys(MODES).find((key) => modeName(key) === name) ?? "public";
  const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
  data.whisper = { public: [], self: [game.user.id] }[mode] ?? (data.whisper?.length ? data.whisper : gms);
  data.blind = mode === "blind";
  return data;
}
