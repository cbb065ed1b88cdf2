import { isPlain } from "../../common/utils.js";

/** Arrays concatenate, objects merge, and anything else is replaced. */
export function mergeOptions(target, source) {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value)) target[key] = [...(Array.isArray(target[key]) ? target[key] : []), ...value];
    else if (isPlain(value)) target[key] = mergeOptions(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = value;
  }
  return target;
}

export const DEFAULT_OPTIONS = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};
