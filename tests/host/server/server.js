import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { WebSocketServer } from "ws";
import { hostAsset, precompiled } from "./assets.js";
import { readSystem } from "./system-folder.js";
import { World } from "./world.js";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

async function fileFor(system, address) {
  const prefix = `/systems/${system.manifest.id}/`;
  if (!address.startsWith(prefix)) return hostAsset(address);
  const file = path.join(system.folder, address.slice(prefix.length));
  return file.startsWith(system.folder + path.sep) ? readFile(file).catch(() => undefined) : undefined;
}

/** Serves one built system on loopback. A page without `?world=` joins the first world opened. */
export async function startServer({ folder, port = 0, cache = false }) {
  const system = await readSystem(path.resolve(folder));
  const worlds = new Map();
  const isOurs = (host) =>
    ["127.0.0.1", "localhost"].some((name) => host === `${name}:${http.address().port}`);

  const http = createServer(async (request, response) => {
    if (!isOurs(request.headers.host)) return response.writeHead(403).end();
    try {
      const address = decodeURIComponent(request.url.split("?")[0]).replace(/^\/$/, "/index.html");
      const body = worlds.get(address.split("/")[2])?.files.get(address) ?? (await fileFor(system, address));
      if (body === undefined) return response.writeHead(404).end();
      const sent = request.url.endsWith("?precompiled") ? precompiled(String(body)) : body;
      const type = TYPES[path.extname(address)] ?? "text/plain; charset=utf-8";
      response.writeHead(200, { "content-type": type, "cache-control": cache ? "max-age=3600" : "no-cache" });
      response.end(sent);
    } catch (error) {
      console.error(error);
      response.writeHead(500).end();
    }
  });
  http.listen(port, "127.0.0.1");
  await once(http, "listening");

  const verifyClient = ({ origin }) => isOurs(origin?.replace("http://", ""));
  new WebSocketServer({ server: http, verifyClient }).on("connection", (socket, request) => {
    const query = new URLSearchParams(request.url.split("?")[1]);
    const world = worlds.get(query.get("world") ?? [...worlds.keys()][0]);
    if (world) world.connect(socket, query.get("user") ?? "gm");
    else socket.close(4000, "There is no such world.");
  });

  return {
    system,
    url: `http://127.0.0.1:${http.address().port}/`,
    openWorld(options) {
      const world = new World({ system, ...options });
      worlds.set(world.id, world);
      return world;
    },
    /** Reads the system again after a build, and reloads every page. */
    async reload() {
      Object.assign(system, await readSystem(system.folder));
      for (const world of worlds.values()) world.reloadPages();
    },
    closeWorld(world) {
      world.close();
      worlds.delete(world.id);
    },
    async close() {
      for (const world of worlds.values()) world.close();
      http.closeAllConnections();
      await new Promise((resolve) => http.close(resolve));
    },
  };
}
