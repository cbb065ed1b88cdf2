import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const FOUNDRY_GLOBALS = Object.fromEntries(
  `foundry game ui canvas CONFIG CONST Hooks Handlebars Roll fromUuid fromUuidSync getDocumentClass
   ActiveEffect Actor ChatMessage Combat Combatant Folder Item JournalEntry JournalEntryPage Macro
   RollTable Scene TableResult TokenDocument User`
    .split(/\s+/)
    .map((name) => [name, "readonly"]),
);

const IMPURE_FOLDERS = ["actions", "apps", "documents", "foundry", "models"];

/** A pure folder has the language's own globals and no others, and imports no package and none of `barred`. */
function pure(folder, barred) {
  const message = `src/${folder} is pure: pass in what it needs.`;
  return {
    files: [`src/${folder}/**`],
    rules: {
      "no-undef": ["error", { typeof: true }],
      "no-restricted-globals": ["error", { name: "globalThis", message }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message }],
      "no-restricted-syntax": ["error", { selector: "ImportExpression", message }],
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: `^[^.]|\\.\\./(${[...barred, "grizzled"].join("|")})([/.]|$)`, message }] },
      ],
    },
    languageOptions: { globals: { structuredClone: "readonly" }, parserOptions: { lib: ["es2023"] } },
  };
}

export default defineConfig(
  globalIgnores(["dist", "release", ".cache", ".staging-*"]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    // Foundry's typings are configured by merging empty interfaces and namespaces into theirs.
    files: ["src/**"],
    rules: {
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "BinaryExpression[operator='instanceof'][right.name=/^(Node|(HTML\\w*)?Element)$/]",
          message: "This is false in a detached window. Use `matches` or `closest`.",
        },
      ],
    },
  },
  {
    // A document's `this` is generic in its subtype, and narrows only once it has a name.
    files: ["src/documents/**"],
    rules: { "@typescript-eslint/no-this-alias": "off" },
  },
  pure("rules", [...IMPURE_FOLDERS, "importers"]),
  pure("importers", IMPURE_FOLDERS),
  { files: ["**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    files: [
      "tests/host/**",
      "tests/browser/**",
      "tools/bench.js",
      "tools/bench/**",
      "tools/sample-world.js",
      "tools/screenshots.js",
    ],
    languageOptions: { globals: { ...globals.browser, ...FOUNDRY_GLOBALS } },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  {
    // The stand-in has Foundry's shape, with its static classes and its objects used as maps.
    files: ["tests/host/**"],
    rules: { "@typescript-eslint/no-extraneous-class": "off", "@typescript-eslint/no-dynamic-delete": "off" },
  },
  {
    files: ["tests/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "MemberExpression[object.name=/^(describe|it|test)$/][property.name=/^(only|runIf|skip|skipIf|todo)$/]",
          message: "Every test runs, everywhere.",
        },
      ],
    },
  },
);
