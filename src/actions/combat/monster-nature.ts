import type { Monster } from "../../models/kinds";
import { HABITATS, type Habitat, type ModifierTarget } from "../../rules/common/vocabulary";
import { requireOwner } from "../../writer/permissions";
import { inQueue } from "../../writer/queue";

/** Each change starts from what the last one left, so two quick presses both count. */
function change(
  monster: Monster,
  changes: (stored: Monster["system"]["_source"]) => object,
): Promise<unknown> {
  requireOwner(monster);
  return inQueue([`${monster.uuid}.nature`], () =>
    monster.update({ system: changes(monster.system.toObject()) }),
  );
}

export function setDefence(monster: Monster, target: ModifierTarget, isOn: boolean): Promise<unknown> {
  return change(monster, ({ defences }) => ({
    defences: [...defences.filter((each) => each.target !== target), ...(isOn ? [{ target, value: 1 }] : [])],
  }));
}

export function setHabitat(monster: Monster, habitat: Habitat, isOn: boolean): Promise<unknown> {
  return change(monster, ({ habitats }) => ({
    habitats: HABITATS.filter((each) => (each === habitat ? isOn : habitats.includes(each))),
  }));
}
