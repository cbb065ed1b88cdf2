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
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "grizzled.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        // What the late files share with the start stays in the entry, and is not split off into small files.
        codeSplitting: { groups: [{ name: "grizzled", tags: ["$initial"] }] },
        // Vite leaves a library's white space in unless it is told otherwise.
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
      },
    },
  },
};
