import { unimplemented } from "../../common/strict.js";

const registered = [];

export const DocumentSheetConfig = {
  registerSheet({ documentName }, scope, sheetClass, { types, makeDefault = false, label } = {}) {
    if (!(sheetClass.prototype instanceof foundry.applications.api.DocumentSheetV2))
      unimplemented("a sheet that is not a DocumentSheetV2");
    registered[makeDefault ? "unshift" : "push"]({ documentName, sheetClass, types, label });
  },
};

export const sheetLabels = () =>
  registered.map(({ label }) => label).filter((label) => typeof label === "string");

export function sheetClassFor({ documentName, type }) {
  const found = registered.find(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  if (!found) throw new Error(`No sheet is registered for ${documentName} of type ${type}.`);
  return found.sheetClass;
}
