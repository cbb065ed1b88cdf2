import { cpus } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { format } from "prettier";
import { closeStage } from "../tests/browser/support/stage.js";
import { TestWorld } from "../tests/browser/support/world.js";
import { allScripts, bytesOf, fetchedScripts, FILE_LIMIT, START_LIMIT, startScripts } from "./bench/start.js";
import { RATIO_LIMIT, timeActor, timeRounds } from "./bench/times.js";
import { countWrites } from "./bench/writes.js";
import { build } from "./build.js";
import { readText, ROOT, runAsCommand, writeFile } from "./project.js";

const DOC = path.join(ROOT, "docs/speed.md");
const FIGURES = /(?<=<!-- figures -->\n\n)[^]*(?=\n<!-- end of figures -->)/;

async function inWorld(options, work) {
  const world = await TestWorld.open({ version: 14, delay: 0, ...options });
  try {
    return await work(world);
  } finally {
    await world.close();
  }
}

// Each row is what was measured, the figure, its limit, and whether it keeps to that.
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
const sizeRow = (what, bytes) => [what, kilobytes(bytes), `${START_LIMIT / 1000} KB`, bytes < START_LIMIT];

function writesRow(what, counts, allowed) {
  const figure = Object.entries(counts).map(([type, count]) => `${count} ${type}`);
  const holds = Object.entries(counts).every(([type, count]) => allowed.includes(type) && count === 1);
  return [what, figure.join(", "), allowed.map((type) => `1 ${type}`).join(", "), holds];
}

function timeRow(what, [small, large], key) {
  const ratio = large[key] / small[key];
  const [from, to] = [small[key], large[key]].map((time) => `${Number(time.toPrecision(3))} ms`);
  return [what, `${from}, ${to}: ×${ratio.toFixed(1)}`, `×${RATIO_LIMIT}`, ratio <= RATIO_LIMIT];
}

async function measure(system) {
  const counted = await inWorld({ system, users: ["gm", "player1"] }, async (world) => {
    const loads = world.packLoads.length;
    const fetched = bytesOf(system, await fetchedScripts(world.gm));
    const files = allScripts(system).length;
    const { attack, casting, round } = await countWrites(world);
    return [
      sizeRow("Script at start: entry and static imports", bytesOf(system, startScripts(system))),
      sizeRow("Script at start: fetched by a GM's page", fetched),
      ["Script files in all", String(files), String(FILE_LIMIT), files <= FILE_LIMIT],
      ["Packs loaded at start", String(loads), "0", loads === 0],
      writesRow("Writes for a shot with a bow", attack, ["ChatMessage", "Actor", "Item"]),
      writesRow("Writes for a casting", casting, ["ChatMessage", "Actor", "Item"]),
      writesRow("Writes for a quiet round (Foundry's own)", round, ["Combat"]),
    ];
  });
  const [actors, rounds] = [[], []];
  for (const items of [50, 500]) actors.push(await inWorld({ system }, (world) => timeActor(world, items)));
  for (const size of [20, 200]) rounds.push(await inWorld({ system }, (world) => timeRounds(world, size)));
  return [
    ...counted,
    timeRow("Prepare an actor: 50 items, 500", actors, "prepare"),
    timeRow("Draw a sheet: 50 items, 500", actors, "draw"),
    timeRow("End a quiet round: 20 combatants, 200", rounds, "quiet"),
    timeRow("End a round, a tenth bleeding: 20, 200", rounds, "bleeding"),
  ];
}

await runAsCommand(import.meta.url, async (args) => {
  const { values } = parseArgs({ args, options: { write: { type: "boolean" } } });
  const rows = await measure(await build()).finally(closeStage);
  const cells = rows.map(([what, figure, limit, holds]) => [
    what,
    figure,
    holds ? limit : `${limit} (missed)`,
  ]);
  const table = [["Measure", "Figure", "Limit"], ["-", "-", "-"], ...cells].map(
    (row) => `| ${row.join(" | ")} |`,
  );
  const machine = `Measured on ${cpus().length} cores (${cpus()[0].model.trim()}), with Node ${process.versions.node}.`;
  const figures = await format([...table, "", machine].join("\n"), { parser: "markdown" });
  console.log(figures);
  if (values.write)
    writeFile(
      DOC,
      readText(DOC).replace(FIGURES, () => figures),
    );
  if (rows.some(([, , , holds]) => !holds)) throw new Error("A limit was missed.");
});
