import { CREATURES } from "../../rules/character/capabilities";
import { BASE_AC } from "../../rules/combat/armor-class";
import { MAX_LEVEL } from "../../rules/character/classes";
import { FULL_SPEED } from "../../rules/character/encumbrance";
import { lifeState, type LifeState, type Vitals } from "../../rules/life/body";
import { PROWESS_USES } from "../../rules/combat/prowess";
import { deriveStats, type Facts, type Stats } from "../../rules/character/stats";
import { CLASSES, isOneOf, SCORES, SKILLS, tabulate } from "../../rules/common/vocabulary";
import { count, SchemaField, text, whole } from "../fields";
import { pence } from "../items/fields";
import { creatureFields, woundFields } from "./fields";
import { holdToMaximum, lightOf, possessionsOf } from "./possessions";

function characterSchema() {
  return {
    scores: new SchemaField(tabulate(SCORES, () => whole(10, 1, 25))),
    level: whole(1, 1, MAX_LEVEL),
    xp: count(),
    money: new SchemaField({ carried: pence(), banked: pence() }),
    prowess: new SchemaField(tabulate(PROWESS_USES, () => whole(0, 0, MAX_LEVEL))),
    skillPoints: new SchemaField(tabulate(SKILLS, () => whole(0, 0, 5))),
    god: text(),
    ...creatureFields(4),
    ...woundFields(),
  };
}

export type CharacterSchema = ReturnType<typeof characterSchema>;

/** All four classes store the same fields. The actor's type says which of them count. */
export class CharacterModel extends foundry.abstract.TypeDataModel<CharacterSchema, Actor.Implementation> {
  declare vitals: Vitals;
  declare state: LifeState;
  declare facts: Facts;
  declare stats: Stats;
  declare light: number;

  static override defineSchema(): CharacterSchema {
    return characterSchema();
  }

  override prepareDerivedData(): void {
    const { items, type } = this.parent;
    holdToMaximum(this);
    this.vitals = { can: CREATURES.fighter.can, hp: this.hp.value, life: this.life };
    this.state = lifeState(this.vitals);
    this.facts = {
      ...possessionsOf(items, this),
      type: isOneOf(CLASSES, type) ? type : "fighter",
      level: this.level,
      saveLevel: this.level,
      naturalAc: BASE_AC,
      speed: FULL_SPEED,
      helpless: this.state !== "up",
      scores: this.scores,
      skillPoints: this.skillPoints,
      prowess: this.prowess,
      pence: this.money.carried,
    };
    this.stats = deriveStats(this.facts);
    this.light = lightOf(items, this);
  }
}
