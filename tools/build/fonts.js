import { cpSync } from "node:fs";
import path from "node:path";
import { readJson, ROOT } from "../project.js";

const FONTS = [
  // This face is published in the Latin subset only.
  { id: "im-fell-english-sc", family: "IM Fell English SC", subsets: ["latin"], faces: ["400-normal"] },
  {
    id: "alegreya",
    family: "Alegreya",
    subsets: ["latin-ext", "latin"],
    faces: ["400-normal", "400-italic", "700-normal"],
  },
];

function writeFont({ id, family, subsets, faces }, outDir) {
  const source = path.join(ROOT, "node_modules/@fontsource", id);
  const ranges = readJson(source, "unicode.json");
  cpSync(path.join(source, "LICENSE"), path.join(outDir, "fonts", `${id}-OFL.txt`));
  return subsets.flatMap((subset) =>
    faces.map((face) => {
      const file = `${id}-${subset}-${face}.woff2`;
      const [weight, style] = face.split("-");
      cpSync(path.join(source, "files", file), path.join(outDir, "fonts", file));
      return (
        `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};font-display:swap;` +
        `src:url("fonts/${file}") format("woff2");unicode-range:${ranges[subset]}}`
      );
    }),
  );
}

/** Copies the fonts with their licences, and returns the CSS that declares them. */
export const writeFonts = (outDir) => FONTS.flatMap((font) => writeFont(font, outDir)).join("\n");
