import { CREATURES } from "../../rules/character/capabilities";
import { BASE_AC } from "../../rules/combat/armor-class";
import { FULL_SPEED } from "../../rules/character/encumbrance";
import { lifeState, type LifeState, type Vitals } from "../../rules/life/body";
import { monsterSaveLevel, monsterXp } from "../../rules/combat/monsters";
import { deriveStats, type Facts, type Stats } from "../../rules/character/stats";
import { SCORES, tabulate } from "../../rules/common/vocabulary";
import { count, flag, NumberField, text, whole } from "../fields";
import { creatureFields } from "./fields";
import { holdToMaximum, lightOf, possessionsOf } from "./possessions";

const AVERAGE_SCORES = tabulate(SCORES, () => 10);

function monsterSchema() {
  return {
    key: text(),
    hitDice: new NumberField({ required: true, nullable: false, initial: 1, min: 0, max: 100 }),
    /** Rolled for each new token. Left empty, it follows the Hit Dice. */
    hpFormula: text(),
    baseAc: whole(BASE_AC, 0, 99),
    speed: count(FULL_SPEED),
    morale: whole(7, 2, 12),
    undead: flag(),
    mindless: flag(),
    special: flag(),
    numberAppearing: text(),
    ...creatureFields(4),
  };
}

export type MonsterSchema = ReturnType<typeof monsterSchema>;

export class MonsterModel extends foundry.abstract.TypeDataModel<MonsterSchema, Actor.Implementation> {
  declare vitals: Vitals;
  declare state: LifeState;
  declare facts: Facts;
  declare stats: Stats;
  declare light: number;
  /** The XP for defeating it. */
  declare worth: number;

  static override defineSchema(): MonsterSchema {
    return monsterSchema();
  }

  override prepareDerivedData(): void {
    const { items } = this.parent;
    holdToMaximum(this);
    this.vitals = { can: CREATURES.monster.can, hp: this.hp.value, life: this.life };
    this.state = lifeState(this.vitals);
    this.facts = {
      ...possessionsOf(items, this),
      type: "monster",
      level: Math.floor(this.hitDice),
      saveLevel: monsterSaveLevel(this.hitDice, this.mindless),
      naturalAc: this.baseAc,
      speed: this.speed,
      helpless: this.state !== "up",
      scores: AVERAGE_SCORES,
      skillPoints: {},
      prowess: { attack: 0, damage: 0, ac: 0 },
      pence: 0,
    };
    this.stats = deriveStats(this.facts);
    this.light = lightOf(items, this);
    this.worth = monsterXp(this.hitDice, this.special);
  }
}
