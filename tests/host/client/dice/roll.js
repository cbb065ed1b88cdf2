import { isV14, onlyOptions, refuse } from "../../common/strict.js";
import { getProperty } from "../../common/utils.js";
import { html } from "../dom.js";
import { applyMode, modeSetting } from "../modes.js";
import { evaluateFormula, parseFormula, printFormula } from "./formula.js";
import { drawFace } from "./random.js";

const REFERENCE = /@([-\w.]+)/g;

export class Die {
  constructor({ number = 1, faces = 6, modifiers = [], results = [], options = {} } = {}) {
    Object.assign(this, { number, faces, modifiers, results, options });
  }
  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total() {
    return this.results.length || !this.number ? this.values.reduce((sum, face) => sum + face, 0) : undefined;
  }
  get denomination() {
    return `d${this.faces}`;
  }
  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get formula() {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }
  get flavor() {
    return this.options.flavor ?? "";
  }
}

function rollDie(number, faces, { keep, kept, flavor }, face) {
  if (number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
  const results = Array.from({ length: number }, () => ({ result: face(faces), active: true }));
  const order = results.toSorted((a, b) => (keep === "kl" ? a.result - b.result : b.result - a.result));
  if (keep)
    for (const dropped of order.slice(Number(kept || 1)))
      Object.assign(dropped, { active: false, discarded: true });
  return new Die({
    number,
    faces,
    results,
    modifiers: keep ? [keep + kept] : [],
    options: { flavor: flavor.slice(1, -1) },
  });
}

export class Roll {
  _evaluated = false;
  #tree;
  #dice = [];

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll formula must be a string.");
    Object.assign(this, { data, options });
    this.#tree = parseFormula(this.constructor.replaceFormulaData(formula, data, { missing: "0" }));
    evaluateFormula(this.#tree, (number, faces) => (this.#dice.push(new Die({ number, faces })), number));
  }
  static create(...args) {
    return new CONFIG.Dice.rolls[0](...args);
  }
  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(REFERENCE, (match, path) =>
      String(getProperty(data, path) ?? missing ?? match).trim(),
    );
  }
  static validate(formula) {
    const resolved = formula.replace(REFERENCE, "1");
    try {
      return !!new this(resolved).evaluateSync({ minimize: true });
    } catch {
      return false;
    }
  }

  get formula() {
    return printFormula(this.#tree);
  }
  get total() {
    return this._total;
  }
  get dice() {
    return this.#dice;
  }
  get isDeterministic() {
    return !this.#dice.length;
  }

  #evaluate({ minimize, maximize }, face) {
    if (this._evaluated) throw new Error("This Roll has already been evaluated and is now immutable");
    const draw = minimize ? () => 1 : maximize ? (faces) => faces : face;
    this.#dice = [];
    this._total = evaluateFormula(this.#tree, (number, faces, node) => {
      this.#dice.push(rollDie(number, faces, node, draw));
      return this.#dice.at(-1).total;
    });
    if (!Number.isFinite(this._total))
      throw new Error(`The formula ${this.formula} did not produce a number.`);
    this._evaluated = true;
    return this;
  }
  async evaluate(options = {}) {
    onlyOptions("Roll#evaluate", options, "minimize maximize allowInteractive");
    await undefined;
    return this.#evaluate(options, drawFace);
  }
  evaluateSync({ strict = true, ...options } = {}) {
    return this.#evaluate(options, () => {
      if (strict) throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
      return 0;
    });
  }
  roll(options) {
    return this.evaluate(options);
  }
  clone() {
    return new this.constructor(this.formula, this.data, this.options);
  }
  reroll(options) {
    return this.clone().evaluate(options);
  }

  async render({ isPrivate = false } = {}) {
    const faces = this.dice.map((die) => `${die.expression}: ${die.values.join(", ")}`).join("; ");
    return String(
      html`<div class="dice-roll">
        <div class="dice-result">
          <div class="dice-formula" title="${!isPrivate && faces}">${isPrivate ? "???" : this.formula}</div>
          <h4 class="dice-total">${isPrivate ? "?" : this.total}</h4>
        </div>
      </div>`,
    );
  }

  async toMessage(data = {}, { create = true, ...options } = {}) {
    onlyOptions("Roll#toMessage", options, isV14() ? "messageMode" : "rollMode");
    if (!this._evaluated) await this.evaluate();
    const message = { content: String(this.total), sound: CONFIG.sounds.dice, ...data, rolls: [this] };
    if (!create) return message;
    return CONFIG.ChatMessage.documentClass.create(applyMode(message, options[modeSetting()]));
  }

  toJSON() {
    const { options, formula, total, dice, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      formula,
      total,
      evaluated,
      dice: dice.map((die) => ({ ...die })),
    };
  }
  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const roll = Object.assign(new Class(data.formula, {}, data.options), {
      _total: data.total,
      _evaluated: data.evaluated,
    });
    roll.#dice = data.dice.map((die) => new Die(die));
    return roll;
  }
  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }
}
refuse(Roll.prototype, "Roll#", "terms result product");
