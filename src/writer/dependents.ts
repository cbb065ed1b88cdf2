import { holdsWorldTime, isWorldTime } from "../rules/common/stored-times";
import { isSame } from "./changes";
import { isWithin, sourceAt, uuidIn } from "./documents";
import type { Hindrance } from "./revert";
import { isOfDocuments, type Step } from "./steps";
import type { Trace } from "./traces";
import type { Transaction } from "./transaction";

function madeBy({ steps }: Trace) {
  return steps.flatMap((step) =>
    step.action === "create"
      ? step.entries.map(({ id }) => ({ id, type: step.type, uuid: uuidIn(step, id) }))
      : [],
  );
}

export function movesClock({ steps }: Trace): boolean {
  return steps.some(({ action }) => action === "clock");
}

/** The values that a step leaves in the world. */
function valuesOf(step: Step): unknown[] {
  if (!isOfDocuments(step) || step.action === "delete") return [];
  return step.entries.flatMap((entry): unknown[] =>
    "data" in entry ? [entry.data] : entry.changes.map(({ after }) => after),
  );
}

/** Whether it would have gone differently at another time. */
function isDated(trace: Trace): boolean {
  return (
    movesClock(trace) ||
    trace.entries.length > 0 ||
    trace.touched.some(({ path }) => isWorldTime(path)) ||
    holdsWorldTime(trace.steps.flatMap(valuesOf))
  );
}

/** A test for the operations that used what this one made, followed from its cards, or fell in time that it passed. */
export function restsOn(earlier: Trace): (later: Trace) => boolean {
  const made = madeBy(earlier);
  const subjects = [...earlier.cards, ...made.filter(({ type }) => type !== "Item").map(({ id }) => id)];
  return (later) => {
    if (movesClock(earlier) && isDated(later)) return true;
    if (later.about.some((id) => subjects.includes(id))) return true;
    // Undoing the later one would bring back what ran out, so it must go first.
    if (later.entries.some(({ lapsed }) => lapsed.some(({ id }) => earlier.given?.includes(id)))) return true;
    const values = made.length ? JSON.stringify(later.steps.flatMap(valuesOf)) : "";
    // A stack that has only grown or shrunk is a sum like any other.
    const isUsed = (outer: string) =>
      later.touched.some(
        ({ uuid, path }) => isWithin(uuid, outer) && (uuid !== outer || path !== "system.quantity"),
      );
    // A stack that is split is copied, and its copy may carry its id.
    return made.some(({ id, type, uuid }) => isUsed(uuid) || (type !== "Item" && values.includes(id)));
  };
}

/** Whether this operation may be the cause of what stands in an Undo's way. */
export function hinders({ touched, entries }: Trace, { uuid, path, isShort, entry }: Hindrance): boolean {
  if (entry) return entries.some(({ id }) => id === entry);
  return touched.some((touch) => {
    if (!touch.path && isWithin(uuid, touch.uuid)) return true;
    if (path === undefined) return !isShort && isWithin(touch.uuid, uuid);
    const isSameField = isWithin(path, touch.path) || isWithin(touch.path, path);
    return touch.uuid === uuid && isSameField && !(isShort && touch.rose);
  });
}

/** Whether the transaction deletes a stack that this operation changed, which its own Undo would need. */
function losesStack({ steps }: Trace, tx: Transaction): boolean {
  return steps.some(
    (step) =>
      step.action === "update" &&
      step.type === "Item" &&
      step.entries.some(({ id }) => sourceAt(uuidIn(step, id)) && !tx.drafts.read(uuidIn(step, id))),
  );
}

/** Whether the transaction takes away something that this operation relied on. */
export function isUndermined(trace: Trace, tx: Transaction): boolean {
  if (losesStack(trace, tx)) return true;
  return trace.reliances.some(({ uuid, path, least }) => {
    const [was, now] = [sourceAt(uuid), tx.drafts.read(uuid)].map((source) =>
      foundry.utils.getProperty(source ?? {}, path),
    );
    return least === undefined ? !isSame(was, now) : Number(was) >= least && Number(now) < least;
  });
}

/** Whether it changed nothing but what these operations made, or only did what was due, and so needs no naming. */
export function goesWithoutSaying(trace: Trace, others: readonly Trace[]): boolean {
  if (!trace.steps.length && trace.entries.length && trace.entries.every(({ wasDue }) => wasDue)) return true;
  const made = others.flatMap((each) => (each === trace ? [] : madeBy(each)));
  return (
    !trace.cards.length &&
    !movesClock(trace) &&
    trace.touched.every(({ uuid }) => made.some((outer) => isWithin(uuid, outer.uuid)))
  );
}
