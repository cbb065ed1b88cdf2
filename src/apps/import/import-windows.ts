// The entry of the file that loads when one of these windows is first opened.
export { showPasteMonster } from "./monster-window";
export { showTables } from "./tables-window";
