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
      output: {
        entryFileNames: "grizzled.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        // Left alone, each window that loads later would split off what it shares, and the start would be many files.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        // Vite leaves a library's white space in unless it is told otherwise.
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
      },
    },
  },
};
