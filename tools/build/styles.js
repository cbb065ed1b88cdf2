import path from "node:path";
import { compile } from "sass";

export function compileStyles(root) {
  // This is joined to other styles, where a byte-order mark would spoil its first selector.
  return compile(path.join(root, "styles/grizzled.scss"), { style: "compressed", charset: false }).css;
}
