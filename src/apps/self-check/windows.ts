import { showCreation } from "../creation/window";
import { showParty } from "../party/party-window";
import { showMarket } from "../market/market-window";
import { requireTranslated } from "./expect";

/** The windows that load on demand. Opening one changes nothing. */
export const WINDOWS = {
  creation: async () => showCreation(),
  party: async () => showParty(),
  market: async () => showMarket(),
  paste: async () => (await import("../import/monster-window")).show(),
  tables: async () => (await import("../import/tables-window")).show(),
};

/** A window that the GM had open stays open, with whatever is in it. */
export async function openWindow(show: () => Promise<void>): Promise<void> {
  const ours = () =>
    [...foundry.applications.instances.values()].filter(({ options }) =>
      options.classes.includes("grizzled"),
    );
  const before = ours();
  const opened = () => ours().filter((app) => !before.includes(app));
  try {
    await show();
    for (const { element } of opened()) requireTranslated(element);
  } finally {
    for (const app of opened()) await app.close({ animate: false });
  }
}
