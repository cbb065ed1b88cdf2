import type { Phrase, TextKey } from "../common/text-keys";
import type { Body } from "../life/body";
import type { Ledger } from "../life/ledger";
import type { Effect, RolledEffect } from "./effects";

/** The journal entries that effects make. A row with several effects takes the first of these that fits. */
export const JOURNAL_PRIORITY = ["blow", "cure", "death", "injury", "effect"] as const;

/** Names a step of casting that needs all the targets at once, and turns an effect into others for each. */
export type CastStep = "turnUndead";

export interface EffectContext {
  /** The critical table has been rolled for this blow already. */
  critical: boolean;
  /** Queues effects that follow from this one, such as the onset of an injury. */
  followWith(effects: readonly RolledEffect[]): void;
}

export type Apply = (ledger: Ledger, effect: RolledEffect, context: EffectContext) => void | Promise<void>;

/** All that the system knows about one kind of effect. */
export interface Kind {
  /** Changes one creature, or names the step of casting that deals with it. */
  apply: Apply | { castStep: CastStep };
  /** Whether there is anything for it to work on, for a kind that can be tried in earnest and still change nothing. */
  actsOn?(body: Body, effect: RolledEffect): boolean;
  /** What a card says that it will do. Null keeps it off the card. */
  cardText: ((effect: RolledEffect) => Phrase) | null;
  /** Whether a player may bring it on a creature that they do not own. */
  helps: boolean | ((effect: RolledEffect) => boolean);
  /** The entry that Undo reverses. "cure" also marks it as healing. Null is for upkeep, which is never undone. */
  journal: (typeof JOURNAL_PRIORITY)[number] | null;
}

/** `fields` are those that the kind reads, with their starting values. Required ones start filled in. */
type EditorFields =
  | { fields: Partial<Effect> & { formula: string }; formulaLabel: TextKey }
  | { fields: Partial<Effect> & { formula?: never }; formulaLabel?: never };

export type Editor = EditorFields & {
  name: TextKey;
  /** Describes the effect on an item's sheet, before its dice are rolled. */
  sentence(effect: Effect): TextKey;
};

/** A kind that a GM can put on a spell, a weapon or an affliction. */
export interface AuthoredKind extends Kind {
  editor: Editor;
}
