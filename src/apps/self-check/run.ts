import { TRIED } from "../../actions/self-check/assumptions";
import { removeTemporary } from "../../actions/self-check/clean-up";
import { loadPack, ownPacks, readTables } from "../../actions/self-check/compendiums";
import { fail, Mismatch, same } from "../../actions/self-check/expect";
import { PLAY } from "../../actions/self-check/play";
import { countOf, temporaryDocuments } from "../../actions/self-check/temporary";
import {
  ACTOR_TYPES,
  createTestActors,
  ITEM_TYPES,
  type TestActors,
} from "../../actions/self-check/test-actors";
import { reasonOf } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import type { KeyIn } from "../../rules/common/text-keys";
import { errorLists } from "./errors";
import { Finding, probe } from "./probes";
import { drawCards, openActorSheet, openItemSheet } from "./sheets-and-cards";
import { openWindow, WINDOWS } from "./windows";

const STEP_SECONDS = 90;

export interface Result {
  name: string;
  /** None if it passed. */
  errors: string[];
  /** Only an assumption has one. */
  finding?: Finding;
}

type Step = [name: string, work: () => Promise<unknown>];

const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];
const isMine = (runner: string) => runner === game.user.id;
const named = (key: KeyIn<"SelfCheck.step">, what = "") => t(`SelfCheck.step.${key}`, { what });

/** A report is pasted in public, so it leaves out the address of the GM's server. */
function describe(error: unknown): string {
  if (error instanceof Mismatch) return error.message;
  if (!(error instanceof Error)) return String(error);
  const frames = (error.stack ?? "").split("\n").filter((line) => /:\d+:\d+\)?$/.test(line));
  const lines = [error.message, ...frames.slice(0, 4).map((line) => line.trim())];
  return (reasonOf(error) ?? lines.join("\n")).replaceAll(location.origin, "");
}

/** Also catches what goes wrong in hooks and in work that nothing waits for. */
async function perform([name, work]: Step): Promise<Result> {
  const errors: unknown[] = [];
  const over = new AbortController();
  const { signal } = over;
  window.addEventListener("error", ({ error }) => error && errors.push(error), { signal });
  window.addEventListener("unhandledrejection", ({ reason }) => errors.push(reason), { signal });
  errorLists.add(errors);
  let timer = 0;
  let outcome: unknown;
  const stuck = new Promise((wake) => (timer = window.setTimeout(wake, STEP_SECONDS * 1000)));
  try {
    outcome = await Promise.race([work(), stuck.then(() => fail("stuck", { seconds: STEP_SECONDS }))]);
  } catch (error) {
    errors.unshift(error);
  }
  clearTimeout(timer);
  over.abort();
  errorLists.delete(errors);
  return {
    name,
    errors: [...new Set(errors.map(describe))],
    ...(outcome instanceof Finding && { finding: outcome }),
  };
}

/** Play comes before the sheets, which then have wounds to show and may be given any item. */
function stepsFor(actors: TestActors): Step[] {
  const typeName = (path: string) => game.i18n.localize(`TYPES.${path}`);
  return [
    ...keysOf(PLAY).map((key): Step => [named(key), () => PLAY[key](actors)]),
    [named("cards"), drawCards],
    ...ACTOR_TYPES.map((type): Step => [
      named("sheet", typeName(`Actor.${type}`)),
      () => openActorSheet(actors[type]),
    ]),
    [named("tokenSheet"), () => openActorSheet(actors.foe)],
    ...ITEM_TYPES.map((type): Step => [
      named("sheet", typeName(`Item.${type}`)),
      () => openItemSheet(actors, type),
    ]),
    ...TRIED.map((name): Step => [named("assumption", name), () => probe(name, actors)]),
  ];
}

/** Runs every step, whatever became of the one before, and reports each as it ends. */
export async function runSelfCheck(onResult: (result: Result) => void): Promise<void> {
  const runSteps = async (...steps: Step[]) => {
    for (const step of steps) onResult(await perform(step));
  };
  const steps: Step[] = [];
  try {
    await runSteps(
      ...ownPacks().map((pack): Step => [named("pack", pack.metadata.name), () => loadPack(pack)]),
      [named("tables"), readTables],
      ...keysOf(WINDOWS).map((key): Step => [named(`window.${key}`), () => openWindow(WINDOWS[key])]),
      [
        named("assemble"),
        () => removeTemporary(isMine).then(async () => steps.push(...stepsFor(await createTestActors()))),
      ],
    );
    await runSteps(...steps);
  } finally {
    await runSteps([
      named("sweep"),
      () => removeTemporary(isMine).then(() => same("leftovers", countOf(temporaryDocuments(isMine)), 0)),
    ]);
  }
}
