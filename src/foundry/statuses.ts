import type { LifeState } from "../rules/life/body";
import type { Status } from "../rules/vocabulary";

/** A reload has no icon, so that a shot costs no extra write. The tracker and the sheet show its count. */
export type Mark = Exclude<Status, "reloading"> | Exclude<LifeState, "up">;

/** The icon of everything that a token can be marked with. */
const MARKS: Record<Mark, string> = {
  dead: "status/death-skull.svg",
  bleeding: "status/drop.svg",
  untended: "status/hourglass.svg",
  stable: "status/bandage-roll.svg",
  down: "status/half-body-crawling.svg",
  surprised: "status/surprised.svg",
  press: "status/sword-clash.svg",
  defensive: "status/shield.svg",
  parry: "status/crossed-swords.svg",
  charge: "status/sprint.svg",
  aim: "status/bullseye.svg",
  stunned: "status/knocked-out-stars.svg",
  held: "status/manacles.svg",
  asleep: "status/night-sleep.svg",
  prone: "status/falling.svg",
  blinded: "status/blindfold.svg",
  deafened: "status/hearing-disabled.svg",
  silenced: "status/silence.svg",
  slowed: "status/snail.svg",
  fleeing: "status/run.svg",
  charmed: "status/charm.svg",
  poisoned: "status/poison-bottle.svg",
  diseased: "status/plague-doctor-profile.svg",
  cursed: "status/cursed-star.svg",
  offBalance: "status/unbalanced.svg",
  blocked: "status/halt.svg",
  pushed: "status/push.svg",
  disarmed: "status/drop-weapon.svg",
  hindered: "status/broken-shield.svg",
  enchanted: "status/sparkles.svg",
  invisible: "status/invisible.svg",
  blessed: "status/sun.svg",
  light: "status/candle-light.svg",
};

export function isMark(id: string): id is Mark {
  return Object.hasOwn(MARKS, id);
}

function markIcon(mark: Mark): string {
  return `systems/grizzled/${MARKS[mark]}`;
}

export function registerStatuses(): void {
  CONFIG.statusEffects = Object.keys(MARKS)
    .filter(isMark)
    .map((id) => ({ id, name: `GRIZZLED.Status.${id}`, img: markIcon(id) }));
  CONFIG.specialStatusEffects.BLIND = "blinded";
}
