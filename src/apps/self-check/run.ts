import { reasonOf } from "../../foundry/refusal";
import { tUnchecked } from "../../foundry/text";
import { CLASSES } from "../../rules/common/vocabulary";
import { errorLists } from "./errors";
import { fail, Mismatch, same } from "./expect";
import { drawCards, ITEM_TYPES, loadPack, openActorSheet, openItemSheet, PACKS, readTables } from "./looks";
import { countOf, leftovers } from "./flag";
import { PLAY } from "./play";
import { sweep } from "./sweep";
import { assemble, type TestActors } from "./test-actors";
import { openWindow, WINDOWS } from "./windows";

const STEP_SECONDS = 90;

export interface Result {
  name: string;
  /** None if it passed. */
  errors: string[];
}

type Step = [name: string, work: () => Promise<unknown>];

const isMine = (runner: string) => runner === game.user.id;
const named = (key: string, what = "") => tUnchecked(`SelfCheck.step.${key}`, { what });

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
  const stuck = new Promise((wake) => (timer = window.setTimeout(wake, STEP_SECONDS * 1000)));
  try {
    await Promise.race([work(), stuck.then(() => fail("stuck", { seconds: STEP_SECONDS }))]);
  } catch (error) {
    errors.unshift(error);
  }
  clearTimeout(timer);
  over.abort();
  errorLists.delete(errors);
  return { name, errors: [...new Set(errors.map(describe))] };
}

/** Play comes before the sheets, which then have wounds to show and may be given any item. */
function stepsFor(actors: TestActors): Step[] {
  const typeName = (path: string) => game.i18n.localize(`TYPES.${path}`);
  return [
    ...Object.entries(PLAY).map(([key, play]): Step => [named(key), () => play(actors)]),
    [named("cards"), drawCards],
    ...([...CLASSES, "monster"] as const).map((type): Step => [
      named("sheet", typeName(`Actor.${type}`)),
      () => openActorSheet(actors[type]),
    ]),
    [named("tokenSheet"), () => openActorSheet(actors.foe)],
    ...ITEM_TYPES.map((type): Step => [
      named("sheet", typeName(`Item.${type}`)),
      () => openItemSheet(actors, type),
    ]),
  ];
}

/** Runs every step, whatever became of the one before, and tells of each as it ends. */
export async function runSelfCheck(tell: (result: Result) => void): Promise<void> {
  const take = async (...steps: Step[]) => {
    for (const step of steps) tell(await perform(step));
  };
  const steps: Step[] = [];
  try {
    await take(
      ...PACKS.map((name): Step => [named("pack", name), () => loadPack(name)]),
      [named("tables"), readTables],
      ...Object.entries(WINDOWS).map(([key, show]): Step => [named(`window.${key}`), () => openWindow(show)]),
      [named("assemble"), () => sweep(isMine).then(async () => steps.push(...stepsFor(await assemble())))],
    );
    await take(...steps);
  } finally {
    await take([
      named("sweep"),
      () => sweep(isMine).then(() => same("leftovers", countOf(leftovers(isMine)), 0)),
    ]);
  }
}
