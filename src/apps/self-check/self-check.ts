import { attempt, inform } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { requireGM } from "../../writer/permissions";
import { asActions } from "../shared/controls";
import { templatePath } from "../shared/templates";
import { lineOf, reportOf, verdictOf } from "./report";
import { runSelfCheck, type Result } from "./run";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** There is one, which keeps its results: closing it neither stops a check nor loses the report. */
class SelfCheck extends HandlebarsApplicationMixin(ApplicationV2)<Record<string, unknown>> {
  static override DEFAULT_OPTIONS = {
    id: "gz-self-check",
    classes: ["grizzled", "gz-self-check"],
    window: { title: "GRIZZLED.SelfCheck.title", resizable: true },
    position: { width: 560, height: 640 },
    actions: asActions<SelfCheck>({
      run() {
        return this.#run();
      },
      copy() {
        return this.#copy();
      },
    }),
  };

  static override PARTS = { check: { template: templatePath("self-check/check") } };

  #results: Result[] = [];
  #running = false;

  protected override async _prepareContext() {
    const results = this.#results;
    const done = !this.#running && results.length > 0;
    const lines = results.map(lineOf);
    return {
      running: this.#running,
      count: results.length,
      hasFailed: results.some(({ errors }) => errors.length),
      steps: done ? lines.toSorted((a, b) => Number(b.standsOut) - Number(a.standsOut)) : lines.toReversed(),
      verdict: done && verdictOf(results),
      report: done && reportOf(results),
    };
  }

  async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.#results));
    inform(t("SelfCheck.copied"));
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    this.#results = [];
    try {
      await this.render();
      await runSelfCheck((result) => {
        this.#results.push(result);
        void this.render();
      });
    } finally {
      this.#running = false;
      await this.render({ force: true });
    }
  }
}

let selfCheck: SelfCheck | undefined;

export async function openSelfCheck(): Promise<void> {
  await attempt(() => {
    requireGM();
    return (selfCheck ??= new SelfCheck()).render({ force: true });
  });
}
