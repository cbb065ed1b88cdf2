import { excerpt } from "../../rules/common/input-error";
import { refuse } from "../messages";
import { acceptPaste } from "../paste";
import { otherGameOf } from "./other-games";
import { splitPage } from "./page";
import { readBlock, type Options, type StatBlock } from "./read-block";
import { STYLES } from "./style";
import { tidy } from "./tidy";

const MOST_BLOCKS = 100;

function blocksIn(pasted: string, { style }: Options): string[] {
  if (style && !STYLES.includes(style))
    throw refuse("unknownStyle", { style: excerpt(String(style)), styles: STYLES.join(", ") });
  const text = tidy(acceptPaste(pasted));
  const game = !style && otherGameOf(text);
  if (game) throw refuse("otherGame", { game });
  return splitPage(text, MOST_BLOCKS);
}

/** Reads one pasted stat block, or the first of several. Throws an InputError if the text is none. */
export function parseStatBlock(pasted: string, options: Options = {}): StatBlock {
  const [first = "", ...others] = blocksIn(pasted, options);
  return readBlock(first, options, others.length > 0);
}

/** Reads every stat block on a page. */
export function parseStatBlocks(pasted: string, options: Options = {}): StatBlock[] {
  const blocks = blocksIn(pasted, options);
  if (blocks.length > MOST_BLOCKS) throw refuse("manyBlocks", { limit: MOST_BLOCKS });
  return blocks.map((text) => readBlock(text, options, false));
}
