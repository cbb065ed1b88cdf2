import { expect, onTestFinished, test, vi } from "vitest";
import { readFightWords } from "../../src/rules/expedition/adventure.ts";
import { times } from "../../src/rules/maps/plan.ts";
import { SITE_KINDS } from "../../src/rules/site/options.ts";
import { rollSite } from "../../src/rules/site/site.ts";
import { stringsFor } from "./support/strings.js";
import { foundry } from "../host/common/index.js";
import { SUPPLY } from "./support/sites.js";
import { runsOf } from "./support/runs.js";

const INLINE = /\[\[\/(\w+) ?([^\]]*)\]\](?:\{[^}]+\})?/g;
const DOCUMENT = /@UUID\[([^\]]*)\]\{[^}]+\}/g;
const has = (things, wanted) => things.some(({ key }) => key === wanted);

async function loadPages() {
  vi.stubGlobal("foundry", { ...foundry, utils: { ...foundry.utils, escapeHTML: (text) => text } });
  vi.stubGlobal("game", { i18n: stringsFor(), settings: { get: () => "gold" } });
  onTestFinished(() => vi.unstubAllGlobals());
  return import("../../src/actions/site/pages.ts");
}

test("every link of a site's journal names something that there is", async () => {
  const { SitePages, placeOfRoom } = await loadPages();
  // A browser test resolves each of these in the stand-in.
  const written = new Set(
    [
      ...Object.values(SUPPLY.words).flat(2).join(" ").matchAll(INLINE),
      ..."[[/turn]] [[/turn door]] [[/skill tinker]] [[/scene scene]] [[/site remove journal]]".matchAll(
        INLINE,
      ),
    ].map(([, kind, words]) => `${kind} ${words}`),
  );
  const faults = [];
  let count = 0;
  for (const seed of times(runsOf(500))) {
    const options = {
      seed,
      kind: SITE_KINDS[seed % 4],
      rooms: 6 + (seed % 25),
      level: 1 + (Math.floor(seed / 4) % 10),
    };
    const site = rollSite(options, SUPPLY);
    const rooms = times(site.rooms.length);
    const chests = new Map(
      rooms.filter((room) => site.rooms[room].treasure === "chest").map((room) => [room, `Chest.${room}`]),
    );
    const made = {
      journal: "journal",
      scene: "scene",
      table: "Table",
      villain: "Villain",
      prize: "Prize",
      pages: rooms.map((room) => `Page.${room}`),
      chests,
    };
    const documents = [made.table, made.villain, made.prize, ...made.pages, ...chests.values()];
    const places = rooms.map((room) => readFightWords(`foes at ${placeOfRoom(site, room)}`).place);
    const resolves = (kind, words, room) => {
      if (written.has(`${kind} ${words}`)) return true;
      if (kind === "hazard") return has(SUPPLY.hazards, words);
      if (kind === "hoard") return /^[1-9]\d* gold$/.test(words);
      const { foes, place } = readFightWords(words);
      const isFoe = (foe) => foe === "1 Villain" || has(SUPPLY.beasts, foe.replace(/^[1-8] /, ""));
      return kind === "fight" && foes.split(", ").every(isFoe) && places.indexOf(place) === room;
    };
    const pages = new SitePages(site, made);
    const linked = new Set();
    for (const [room, html] of [...rooms.map((each) => pages.room(each)), pages.front(made)].entries()) {
      for (const [link, kind, words] of html.matchAll(INLINE))
        if (++count && !resolves(kind, words, room)) faults.push([seed, link]);
      for (const [, uuid] of html.matchAll(DOCUMENT)) linked.add(uuid);
      const rest = html.replace(INLINE, "").replace(DOCUMENT, "");
      if (/[[\]{}@]|undefined/.test(rest)) faults.push([seed, rest]);
    }
    // Nothing is linked that was not made, and nothing made that is not linked.
    if (String([...linked].sort()) !== String(documents.sort())) faults.push([seed, [...linked]]);
  }
  expect([faults.slice(0, 5), count > runsOf(10_000)]).toEqual([[], true]);
});
