import { audienceFor, type Audience } from "../../foundry/chat";
import { isHidden, publicNameOf } from "../../foundry/creatures";
import { Dice, type Thrown } from "../../foundry/dice";
import { figure, signed, termLabel } from "../../foundry/text";
import { chosenMode, type Mode } from "../../foundry/versions";
import type { CardData, Tone } from "../../models/cards/card";
import { can, type Creature } from "../../models/kinds";
import type { RolledEffect } from "../../rules/effects/effects";
import type { Term } from "../../rules/common/sums";
import type { Save } from "../../rules/common/vocabulary";
import { inertHtml } from "../../foundry/inert-html";

export type CardType = "check" | "attack" | "cast" | "notice" | "injury";
export type CardSum = CardData["sums"][number];
export type CardRow = CardData["rows"][number];

export interface Posting {
  audience?: Audience;
  rolls?: Roll[];
}

/** A blind card may be revealed, so only a plain whisper names a hidden speaker. */
function speakerFor(actor: Creature, audience?: Audience) {
  const isPrivate = !!audience?.whisper.length && !audience.blind;
  if (isHidden(actor) && !isPrivate) return { alias: publicNameOf(actor) };
  return ChatMessage.implementation.getSpeaker({ actor, token: actor.token ?? undefined });
}

/** The content holds only the title, for logs and exports. Each client draws the card from its data. */
export function postCard(
  type: CardType,
  actor: Creature | null,
  card: Partial<CardData>,
  posting: Posting = {},
) {
  return ChatMessage.implementation.create({
    type,
    speaker: actor ? speakerFor(actor, posting.audience) : undefined,
    content: `<p>${inertHtml(card.title ?? "")}</p>`,
    rolls: posting.rolls ?? [],
    sound: posting.rolls?.length ? CONFIG.sounds.dice : undefined,
    system: { actor: actor?.uuid ?? "", ...card },
    ...posting.audience,
  });
}

export function termsText(terms: readonly Term[], firstIsBase = false): CardSum["terms"] {
  return terms.map((term, index) => ({
    label: termLabel(term),
    value: firstIsBase && index === 0 ? figure(term.value) : signed(term.value),
  }));
}

/** One roll's card, as it is put together. */
export class RollCard {
  readonly dice: Dice;
  readonly sums: CardSum[] = [];
  readonly passages: CardData["passages"] = [];
  readonly rows: CardRow[] = [];
  private readonly mode: Mode;

  constructor(
    readonly actor: Creature,
    mode?: Mode,
  ) {
    this.mode = mode ?? chosenMode();
    this.dice = new Dice(this.mode !== "blind");
  }

  sum(label: string, thrown: Thrown, terms: readonly Term[] = [], rest: Partial<CardSum> = {}): void {
    const { formula: dice, faces, total } = thrown;
    const secret = can(this.actor, "hideNumbers");
    const plain = { against: "", againstTerms: [], againstSecret: false };
    this.sums.push({ label, dice, faces, total, terms: termsText(terms), secret, ...plain, ...rest });
  }

  passage(heading: string, text: string, secret = false): void {
    this.passages.push({ heading, text, secret });
  }

  /** With no target, it goes to whoever is targeted or selected when its button is pressed. */
  row(
    target: Creature | undefined,
    effects: RolledEffect[],
    rest: Partial<CardRow> & { save?: Save | "" } = {},
  ): void {
    if (!effects.length) return;
    const name = target ? publicNameOf(target) : "";
    const save = effects.some(({ onSave }) => onSave) ? (rest.save ?? "") : "";
    const plain = { resistible: false, critical: false, automatic: false };
    this.rows.push({ target: target?.uuid ?? "", name, effects, ...plain, ...rest, save });
  }

  post(type: CardType, heading: Partial<CardData>, key: string, text: string, tone: Tone) {
    const { sums, passages, rows } = this;
    const card = { ...heading, outcome: { key, text, tone }, sums, passages, rows };
    return postCard(type, this.actor, card, { audience: audienceFor(this.mode), rolls: this.dice.rolls });
  }
}
