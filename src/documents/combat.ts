import { groupOf, rollInitiative } from "../actions/combat/initiative";
import { askBeforeEnding } from "../apps/shared/danger";
import { askToStart } from "../apps/tracker/start-fight";
import { attempt } from "../foundry/refusal";
import { isCreature } from "../models/kinds";
import { compareInitiative } from "../rules/combat/initiative";
import { findStatus } from "../rules/effects/conditions";
import { inQueue } from "../writer/queue";

/** Combats whose GM has just said what becomes of the dying. */
const answered = new WeakSet<object>();

function placeOf(combatant: Combatant.Implementation) {
  const { id, name, initiative } = combatant;
  return { id: id ?? "", name, initiative: initiative ?? null, group: groupOf(combatant) };
}

function losesTurn({ actor, parent }: Combatant.Implementation): boolean {
  const surprised = isCreature(actor) ? findStatus(actor.system.conditions, "surprised") : undefined;
  return !!parent && surprised?.combat === parent.id && surprised.round === parent.round;
}

export class GrizzledCombat<out SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Foundry calls this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareInitiative(placeOf(a), placeOf(b));
  }

  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    const chosen = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const unrolled = chosen.filter(({ initiative }) => initiative === null);
    // The second half of a double click finds that the first has rolled.
    await inQueue([this.uuid], () => {
      const due = chosen.filter((each) => each.initiative === null || !unrolled.includes(each));
      return rollInitiative(this, due, options?.updateTurn ?? true);
    });
    return this;
  }

  /** Begin Combat asks who is surprised, and that calls `begin`. */
  override async startCombat(): Promise<this> {
    await attempt(() => askToStart(this));
    return this;
  }

  async begin(): Promise<void> {
    await super.startCombat();
    await this.passOverSurprised();
  }

  override async nextTurn(): Promise<this> {
    await super.nextTurn();
    await this.passOverSurprised();
    return this;
  }

  private async passOverSurprised(): Promise<void> {
    if (!this.combatant || !losesTurn(this.combatant)) return;
    const turn = this.turns.findIndex(
      (combatant, index) => index > (this.turn ?? 0) && !losesTurn(combatant),
    );
    await (turn < 0 ? this.nextRound() : this.update({ turn }));
  }

  /** With someone dying, our question takes the place of Foundry's. */
  override async endCombat(): Promise<this> {
    const answer = await askBeforeEnding(this);
    if (answer === "nobody") return super.endCombat();
    if (answer === "cancelled") return this;
    answered.add(this);
    await this.delete();
    return this;
  }

  /** However the combat goes, so do the rounds in which someone bleeds. */
  protected override async _preDelete(
    ...args: Parameters<Combat["_preDelete"]>
  ): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    if (answered.delete(this)) return undefined;
    return (await askBeforeEnding(this)) === "cancelled" ? false : undefined;
  }
}
