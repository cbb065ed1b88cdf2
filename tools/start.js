import { parseArgs } from "node:util";
import { startServer } from "../tests/host/server/server.js";
import { build } from "./build.js";
import { runAsCommand } from "./project.js";

// Not 30000, which is Foundry's.
const PORT = 30600;

/** Serves a built system as the practice table. `port` is as typed, if one was. */
export async function openTable(folder, port) {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
    throw new Error(`The port must be a number up to 65535, not "${port}".`);
  }
  const server = await startServer({ folder, port: Number(port ?? PORT) }).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (port) throw new Error(`Port ${port} is in use. Choose another, as in: npm start -- --port 30601`);
    return startServer({ folder });
  });
  server.openWorld({ practice: true });
  return server;
}

await runAsCommand(import.meta.url, async () => {
  const { port } = parseArgs({ options: { port: { type: "string" } } }).values;
  const server = await openTable(await build(), port);
  console.log(`The practice table is at ${server.url}`);
  console.log("It is not Foundry, and saves nothing. Press Ctrl+C to stop it.");
});
