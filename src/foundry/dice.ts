import { cleanFormula } from "../rules/common/formula";
import type { Table } from "../rules/common/tables";
import { withWholeDice } from "../rules/common/whole-dice";
import type { Roller } from "../rules/effects/effects";

export interface Thrown {
  formula: string;
  total: number;
  faces: number[];
}

/** Throws dice, and keeps them for the message that will show them. */
export class Dice {
  readonly rolls: Roll[] = [];

  /** Foundry may ask a user to enter dice by hand, which would give a blind roll away. */
  constructor(private readonly interactive = true) {}

  /** `formula` must be ours, or have been through `cleanFormula`. */
  async throw(formula: string, bonus = 0): Promise<Thrown> {
    const whole = bonus ? `${formula} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : formula;
    const roll = await new Roll(withWholeDice(whole)).evaluate({ allowInteractive: this.interactive });
    if (roll.dice.length) this.rolls.push(roll);
    const faces = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
    return { formula, total: Math.floor(roll.total), faces };
  }

  /** Rolls formulas that users wrote, which may use the given `@` references. */
  roller(references: Record<string, string | number> = {}): Roller {
    return async (formula) => (await this.throw(filledIn(formula, references))).total;
  }

  async rollOn({ formula }: Table): Promise<number> {
    return (await this.throw(formula)).total;
  }
}

export function filledIn(formula: string, references: Record<string, string | number>): string {
  return cleanFormula(formula, Object.keys(references)).replace(/@(\w+)/g, (_, name: string) => {
    const value = references[name];
    return typeof value === "string" ? `(${value})` : String(value);
  });
}
