export * from "./container-fields.js";
export { DataField } from "./field.js";
export * from "./value-fields.js";
