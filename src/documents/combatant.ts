import { fellowsOf } from "../actions/combat/initiative";

export class GrizzledCombatant<
  out SubType extends Combatant.SubType = Combatant.SubType,
> extends Combatant<SubType> {
  protected override async _preCreate(
    ...args: Parameters<Combatant["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const combatant: Combatant.Implementation = this;
    // A monster that joins later takes its group's number, and nobody bleeds for rounds before they came.
    const initiative =
      this.initiative ?? fellowsOf(combatant).find((each) => each.initiative !== null)?.initiative;
    combatant.updateSource({
      initiative: initiative ?? null,
      flags: { grizzled: { joined: this.parent?.round ?? 0 } },
    });
    return undefined;
  }
}
