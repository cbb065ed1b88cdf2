// Foundry stores class names, in rolls and in each user's choice of sheet.
const keepNames = { class: true, function: false };

export default {
  logLevel: "warn",
  publicDir: false,
  build: {
    target: "es2023",
    emptyOutDir: false,
    sourcemap: true,
    minify: false,
    reportCompressedSize: false,
    lib: { entry: "src/grizzled.ts", formats: ["es"] },
    rolldownOptions: {
      // The entry only imports the rest. A host may add a query to its address or redirect it, and a late file
      // that imported it by its plain name would then run the whole system a second time.
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "grizzled.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        // What the late files share with the start stays in one file, and is not split off into small files.
        codeSplitting: { groups: [{ name: "grizzled", tags: ["$initial"] }] },
        // Vite leaves a library's white space and annotations in unless it is told otherwise.
        comments: { annotation: false },

        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
      },
    },
  },
};
