import { requireTranslated } from "./expect";

/** The windows that load on demand. Opening one changes nothing. */
export const WINDOWS = {
  creation: async () => (await import("../creation/window")).show(),
  party: async () => (await import("../desk/party-window")).show(),
  market: async () => (await import("../market/market-window")).showMarket(),
  paste: async () => (await import("../importing/monster-window")).show(),
  tables: async () => (await import("../importing/tables-window")).show(),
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
