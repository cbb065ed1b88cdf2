export { MAX_PASTE } from "./paste";
export { parseStatBlock, parseStatBlocks } from "./stat-block/parse";
export type { StatBlock } from "./stat-block/read-block";
export type { Attack } from "./stat-block/attacks";
export { STYLES, type Style } from "./stat-block/style";
export { parseTable, type PastedTable, type TableRow } from "./table/parse";
