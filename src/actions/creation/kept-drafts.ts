import type { Draft } from "../../rules/character/creation/draft";
import { inQueue } from "../../writer/queue";
import type { CreationDice } from "./card";

/** A half-made character with the dice thrown for it. It is kept on the user, so it outlives a close or a reload. */
export interface KeptDraft {
  draft: Draft;
  thrown: CreationDice["thrown"];
  /** Each as JSON. */
  rolls: string[];
}

const QUEUE = ["kept drafts"];

/** Stored as one string, since an update would merge an object and so keep what was put back. */
function allKept(): Record<string, KeptDraft> {
  return JSON.parse(game.user.flags.grizzled?.drafts ?? "{}");
}

export function keptDraft(key: string): Promise<KeptDraft | undefined> {
  return inQueue(QUEUE, async () => allKept()[key]);
}

/** `undefined` forgets it. */
export function setKeptDraft(key: string, kept: KeptDraft | undefined): Promise<void> {
  return inQueue(QUEUE, async () => {
    const before = allKept();
    const drafts = JSON.stringify({ ...before, [key]: kept });
    if (drafts !== JSON.stringify(before)) await game.user.update({ flags: { grizzled: { drafts } } });
  });
}
