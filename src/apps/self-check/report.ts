import { DATA_VERSION, storedDataVersion } from "../../foundry/data-version";
import { settings } from "../../foundry/settings";
import { t } from "../../foundry/text";
import type { Result } from "./run";

export function verdictOf(results: readonly Result[]): string {
  const failed = results.filter(({ errors }) => errors.length).length;
  return t(failed ? "SelfCheck.someFailed" : "SelfCheck.allPassed", { failed, count: results.length });
}

/** Plain text for a bug report. It names no user, no actor of the world's and no address. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules
    .filter(({ active }) => active)
    .map(({ id, version }) => [id, version].join(" ").trim());
  const chosen = Object.entries(settings).map(([name, read]) => {
    const value = read();
    return `${name}=${typeof value === "object" ? `[${Object.keys(value).join(" ")}]` : value}`;
  });
  const facts = {
    verdict: verdictOf(results),
    system: game.system.version,
    stored: storedDataVersion(),
    known: DATA_VERSION,
    foundry: game.version,
    browser: navigator.userAgent,
    modules: modules.join(", ") || t("SelfCheck.none"),
    settings: chosen.join(", "),
  };
  const steps = results.flatMap(({ name, errors }) => [
    `[${t(errors.length ? "SelfCheck.failed" : "SelfCheck.passed")}] ${name}`,
    ...errors.map((error) => error.replace(/^/gm, "    ")),
  ]);
  return [t("SelfCheck.report", facts), "", ...steps].join("\n");
}
