import path from "node:path";
import { compile } from "sass";
import { listFiles } from "../project.js";

/** Every styles/*.scss but the partials, in name order, as one stylesheet. */
export function compileStyles(root) {
  const folder = path.join(root, "styles");
  return (
    listFiles(folder)
      .filter((file) => /^[^_/][^/]*\.scss$/.test(file))
      // Sass would start each part with a byte-order mark, which spoils the first selector after a join.
      .map((file) => compile(path.join(folder, file), { style: "compressed", charset: false }).css)
      .join("\n")
  );
}
