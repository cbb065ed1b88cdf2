import { toggleStatus } from "../actions/health/conditions";
import { damage, heal, setHp } from "../actions/health/hit-points";
import { attempt } from "../foundry/refusal";
import { isStatusId, type StatusId } from "../foundry/statuses";
import { isCharacter, isCreature } from "../models/kinds";
import { lifeAt } from "../rules/life/body";
import { isOneOf } from "../rules/common/vocabulary";

const PORTRAITS = {
  cleric: "icons/sun-priest.svg",
  fighter: "icons/swordman.svg",
  mage: "icons/wizard-face.svg",
  specialist: "icons/hooded-figure.svg",
  monster: "icons/bestial-fangs.svg",
};

export class GrizzledActor<out SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const types = ["cleric", "fighter", "mage", "specialist", "monster"] as const;
    if (!isOneOf(types, data.type)) return super.getDefaultArtwork(data);
    const img = `systems/grizzled/${PORTRAITS[data.type]}`;
    return { img, texture: { src: img } };
  }

  protected override async _preCreate(
    ...args: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const actor: Actor.Implementation = this;
    const { OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    const own = isCharacter(actor)
      ? {
          actorLink: true,
          displayBars: ALWAYS,
          disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
          sight: { enabled: true },
        }
      : { displayBars: OWNER, appendNumber: true };
    // What the creator gave, such as the token of an actor being copied, wins.
    const prototypeToken = foundry.utils.mergeObject(own, args[0].prototypeToken ?? {}, { inplace: false });
    if (isCreature(actor)) actor.updateSource({ prototypeToken });
    return undefined;
  }

  /** HP written straight to the actor has no consequences, but must leave nothing impossible behind. */
  protected override async _preUpdate(
    ...args: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    const actor: Actor.Implementation = this;
    const [changed] = args;
    const { getProperty, hasProperty, setProperty } = foundry.utils;
    if (!isCreature(actor) || !hasProperty(changed, "system.hp")) return undefined;
    const { value, max } = actor.system.hp;
    const storedMax = actor.system.toObject().hp.max;
    const fromEffects = max - storedMax;
    const ceiling = Math.max(1, Number(getProperty(changed, "system.hp.max") ?? storedMax) + fromEffects);
    const hp = Number(getProperty(changed, "system.hp.value") ?? value);
    if (hp > ceiling) setProperty(changed, "system.hp.value", ceiling);
    if (hp >= 0 && value <= 0 && !hasProperty(changed, "system.life")) {
      setProperty(changed, "system.life", lifeAt(hp, actor.system.life));
    }
    return undefined;
  }

  /** Core would stop the bar at 0, and skip all that follows from a blow. */
  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const actor: Actor.Implementation = this;
    if (!["hp", "hp.value"].includes(attribute) || !isCreature(actor)) {
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    await attempt(() =>
      !isDelta ? setHp(actor, value) : value < 0 ? damage(actor, -value) : heal(actor, value),
    );
    return this;
  }

  override async toggleStatusEffect(statusId: string, options: Actor.ToggleStatusEffectOptions = {}) {
    const actor: Actor.Implementation = this;
    if (!isStatusId(statusId) || !isCreature(actor)) return super.toggleStatusEffect(statusId, options);
    await attempt(() => toggleStatus(actor, statusId, options.active ?? undefined));
    return undefined;
  }

  /** Shows the icon alone. */
  async showStatus(statusId: StatusId): Promise<void> {
    await super.toggleStatusEffect(statusId, { active: true, overlay: statusId === "dead" });
  }
}
