import { nameOf } from "../../foundry/appearance";
import { audienceFor } from "../../foundry/chat";
import { Dice, type Thrown } from "../../foundry/dice";
import { figure, signed, termLabel } from "../../foundry/text";
import { chosenMode, type Mode } from "../../foundry/versions";
import type { CardData, Tone } from "../../models/cards/card";
import { can, type Creature } from "../../models/kinds";
import type { Term } from "../../rules/common/sums";
import type { Save } from "../../rules/common/vocabulary";
import type { RolledEffect } from "../../rules/effects/effects";
import { cardData, type CardRow, type CardSum, type CardType } from "../../writer/cards";
import { postRoll, type Costs } from "./post-roll";

export function termsText(terms: readonly Term[], firstIsBase = false): CardSum["terms"] {
  return terms.map((term, index) => ({
    label: termLabel(term),
    value: firstIsBase && index === 0 ? figure(term.value) : signed(term.value),
  }));
}

/** One roll's card, as it is put together. A hazard's has no actor. */
export class RollCard<Roller extends Creature | null = Creature> {
  readonly dice: Dice;
  readonly sums: CardSum[] = [];
  readonly passages: CardData["passages"] = [];
  readonly rows: CardRow[] = [];
  readonly costs: Costs = { effects: [], source: "" };
  readonly mode: Mode;

  constructor(
    readonly actor: Roller,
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

  /** With no target, it goes to whoever is chosen when its button is pressed. */
  row(
    target: Creature | undefined,
    effects: RolledEffect[],
    rest: Partial<CardRow> & { save?: Save | "" } = {},
  ): void {
    if (!effects.length) return;
    const name = target ? nameOf(target) : "";
    const save = effects.some(({ onSave }) => onSave) ? (rest.save ?? "") : "";
    const plain = { most: 1, reached: [], resistible: false, critical: false, automatic: false };
    this.rows.push({ target: target?.uuid ?? "", name, effects, ...plain, ...rest, save });
  }

  /** Costs are paid at once, even for a blind roll, so none may depend on a die that its player cannot see. */
  spend(effects: RolledEffect[]): void {
    this.costs.effects.push(...effects);
  }

  post(type: CardType, heading: Partial<CardData>, key: string, text: string, tone: Tone) {
    const { sums, passages, rows } = this;
    const card = { ...heading, outcome: { key, text, tone }, sums, passages, rows };
    const posting = { audience: audienceFor(this.mode), rolls: this.dice.rolls };
    return postRoll(cardData(type, this.actor, card, posting), this.costs, this.mode === "self");
  }
}
