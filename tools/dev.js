import path from "node:path";
import { parseArgs } from "node:util";
import { watch } from "chokidar";
import { build } from "./build.js";
import { asTyped } from "./deploy.js";
import { installedCopy } from "./dev/installed-copy.js";
import { ROOT, runAsCommand } from "./project.js";
import { openTable } from "./start.js";

const WATCHED = ["src", "styles", "templates", "lang", "packs", "system.json"];
/** Long enough for "save all" to make one build. */
const PAUSE = 100;

async function practiceTable({ root, port }) {
  const server = await openTable(await build({ root }), port);
  return {
    place: `The practice table is at ${server.url}`,
    refresh: () => build({ root }).then(server.reload),
    close: server.close,
  };
}

/** Keeps the practice table fresh, or with `folder` the copy in Foundry's data folder, until `close()`. */
export async function develop({ root = ROOT, folder, port, report = console.log }) {
  const target = await (folder ? installedCopy({ root, folder }) : practiceTable({ root, port }));
  let building = Promise.resolve();
  let timer;
  const rebuild = () => {
    building = building.then(target.refresh).then(
      () => report("Rebuilt."),
      (error) => report(error.message),
    );
  };
  const watcher = watch(
    WATCHED.map((name) => path.join(root, name)),
    { ignoreInitial: true },
  ).on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(rebuild, PAUSE);
  });
  await new Promise((resolve) => watcher.once("ready", resolve));
  report(target.place);
  return {
    async close() {
      await watcher.close();
      clearTimeout(timer);
      await building;
      await target.close();
    },
  };
}

await runAsCommand(import.meta.url, async (args) => {
  const options = { port: { type: "string" } };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length > 1) throw new Error("Give one folder, in quotes if it has spaces.");
  await develop({ folder: positionals[0] && asTyped(positionals[0]), port: values.port });
  console.log("Each save rebuilds it. Press Ctrl+C to stop.");
});
