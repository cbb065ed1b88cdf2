import { DISABLING, findStatus, withCondition } from "../effects/conditions";
import { touches, UPKEEP_KINDS, type RolledEffect } from "../effects/effects";
import { ENDLESS, timerFor, type Moment, type Timer } from "../common/time";
import { isOneOf, type Location, type Status } from "../common/vocabulary";
import { alter, delayReloading, stopReloading, weaponInHand } from "./arms";
import { takeBlow } from "./blows";
import { isDead } from "./body";
import { giveFirstAid } from "./care";
import { addScar, callForSave, die, KEYED, rollDueSave, rollSaveUnlessWaiting } from "./death";
import { endAffliction, heal, mend, regrow } from "./healing";
import type { EntryKind } from "./journal";
import type { Ledger } from "./ledger";
import { keepUp } from "./upkeep";
import { afflict, injure, locate, rollSeverity } from "./wounds";

/** A GM's own injury may bring another, but not without end. */
const DEEPEST = 3;

function timerOf({ length, unit }: RolledEffect, moment: Moment): Timer {
  if (length === null) return ENDLESS;
  return length > 0
    ? timerFor(length, unit, moment)
    : { ...timerFor(1, "rounds", moment), edge: "turnStart" };
}

function addCondition(ledger: Ledger, status: Status, effect: RolledEffect): void {
  const { label, modifiers, amount } = effect;
  const { moment, newId } = ledger.world;
  // There is one pool of blessed points, and a lesser blessing does not shrink it.
  const pool = status === "blessed" ? findStatus(ledger.body.conditions, status) : undefined;
  const condition = { ...timerOf(effect, moment), id: newId(), status, modifiers, item: "" };
  const added = { ...condition, label: pool?.label ?? label, amount: Math.max(amount, pool?.amount ?? 0) };
  ledger.amend({ conditions: withCondition(ledger.body.conditions, added) });
  // Nobody loads while they cannot act. A few lost rounds put the count back, and anything longer ends it.
  if (isOneOf(DISABLING, status)) {
    if (effect.unit === "rounds" && effect.length !== null) delayReloading(ledger, effect.length);
    else stopReloading(ledger);
  }
  ledger.tell("condition", { status: `${KEYED}Status.${status}` });
}

function endStatus(ledger: Ledger, status: Status | ""): void {
  if (!status || !findStatus(ledger.body.conditions, status)) return;
  ledger.amend({ conditions: ledger.body.conditions.filter((condition) => condition.status !== status) });
  ledger.tell("conditionEnded", { status: `${KEYED}Status.${status}` });
}

function harmWeapon(ledger: Ledger, { kind, item, amount }: RolledEffect): void {
  const weapon = weaponInHand(ledger, item);
  if (!weapon) return;
  const reloading = ledger.body.conditions.find((condition) => condition.item === weapon.id);
  if (kind !== "jam") {
    if (reloading) stopReloading(ledger);
    alter(ledger, weapon.id, kind === "drop" ? { dropped: true } : { broken: true });
  } else if (reloading) delayReloading(ledger, amount);
  else alter(ledger, weapon.id, { loaded: false });
  ledger.tell(kind, { what: weapon.name, amount });
}

/** Does one thing, and gives back whatever it brings in its turn. */
async function carryOutOne(ledger: Ledger, effect: RolledEffect, critical: boolean): Promise<RolledEffect[]> {
  const { body, world } = ledger;
  const { kind, amount, label, text } = effect;
  if (kind === "damage") return takeBlow(ledger, Math.max(1, amount), critical);
  if (kind === "injury") return injure(ledger, effect.region, amount);
  if (kind === "afflict") {
    const row = { name: label, text, uuid: effect.uuid };
    return afflict(ledger, await world.afflictionOf(row, effect.itemType || "injury"));
  }
  if (kind === "heal") await heal(ledger, amount + (effect.plusTargetLevel ? ledger.stats.level : 0));
  else if (kind === "restore") await heal(ledger, body.maxHp - amount - body.hp);
  else if (kind === "condition") addCondition(ledger, effect.status || "hindered", effect);
  else if (kind === "light") addCondition(ledger, "light", effect);
  else if (kind === "bless") addCondition(ledger, "blessed", effect);
  else if (kind === "end") endStatus(ledger, effect.status);
  else if (kind === "firstAid") await giveFirstAid(ledger);
  else if (kind === "mend") mend(ledger);
  else if (kind === "regrow") regrow(ledger);
  else if (kind === "drop" || kind === "break" || kind === "jam") harmWeapon(ledger, effect);
  else if (kind === "lose") alter(ledger, effect.item, { lost: true });
  else if (kind === "repeat") ledger.amend({ repeats: body.repeats + 1 });
  else if (kind === "absolve") {
    const byAge = body.afflictions.toSorted((a, b) => (a.takenAt ?? 0) - (b.takenAt ?? 0));
    const newest = byAge.findLast(({ type }) => type !== "injury");
    if (newest) endAffliction(ledger, newest, "lifted");
  } else if (kind === "scar" || kind === "kill") {
    if (label) addScar(ledger, { name: label, result: text === label ? "" : text });
    if (kind === "kill") die(ledger, label || `${KEYED}Cause.slain`);
  }
  return [];
}

function reaching(ledger: Ledger, effects: readonly RolledEffect[]): RolledEffect[] {
  const { undead } = ledger.world;
  const isForAll = ({ only, limit }: RolledEffect) => !only && limit === null;
  return effects.filter(
    (effect) => isForAll(effect) || touches(effect, { level: ledger.stats.level, undead }),
  );
}

/** A bite and its venom are one blow, and call for one injury roll. */
function asOneBlow(effects: readonly RolledEffect[]): RolledEffect[] {
  const isDamage = ({ kind }: RolledEffect) => kind === "damage";
  const amount = effects.filter(isDamage).reduce((total, effect) => total + effect.amount, 0);
  const first = effects.findIndex(isDamage);
  return effects.flatMap((effect, index) =>
    index === first ? { ...effect, amount } : isDamage(effect) ? [] : effect,
  );
}

async function carryOutAll(ledger: Ledger, effects: readonly RolledEffect[], critical: boolean, depth = 0) {
  for (const effect of asOneBlow(effects)) {
    if (isDead(ledger.body) || depth > DEEPEST) return;
    const next = await carryOutOne(ledger, effect, critical);
    // What a blow brings is the critical table's doing, and does not send them back to it.
    await carryOutAll(ledger, reaching(ledger, next), critical || effect.kind === "damage", depth + 1);
  }
}

/** Journals the work as one entry, and then has them face death if a blow in it left them at −CON. */
async function recordHarm(ledger: Ledger, kind: EntryKind, work: () => Promise<void>, follows = "") {
  const before = ledger.body.hp;
  const harm = async () => {
    await work();
    if (ledger.body.hp < before) callForSave(ledger);
  };
  await ledger.record(kind, harm, follows);
  await rollSaveUnlessWaiting(ledger);
}

function kindOf(effects: readonly RolledEffect[]): EntryKind {
  const has = (...kinds: string[]) => effects.some(({ kind }) => kinds.includes(kind));
  if (has("damage")) return "blow";
  if (has("heal", "restore", "mend", "regrow", "firstAid")) return "cure";
  return has("kill") ? "death" : has("injury", "afflict") ? "injury" : "effect";
}

/** Carries out one row of a card, or a typed blow or cure, as one entry that can be undone. */
export async function carryOut(
  ledger: Ledger,
  all: readonly RolledEffect[],
  critical = false,
): Promise<void> {
  for (const effect of all) if (isOneOf(UPKEEP_KINDS, effect.kind)) keepUp(ledger, effect);
  const meant = all.filter(({ kind }) => !isOneOf(UPKEEP_KINDS, kind));
  if (!meant.length) return;
  const effects = reaching(ledger, meant);
  if (!effects.length) return ledger.tell("untouched");
  const kind = kindOf(effects);
  // A save left waiting is rolled first, so that putting it off changes nothing.
  if (kind === "blow" || kind === "cure") await rollDueSave(ledger);
  await recordHarm(ledger, kind, () => carryOutAll(ledger, effects, critical));
}

/** Makes whichever of the two injury rolls are still to be made. */
export async function resolveInjury(
  ledger: Ledger,
  id: string,
  severity?: number,
  location?: number | Location,
) {
  await locate(ledger, id, location);
  const blow = ledger.latest(({ change }) => change.lists.some((each) => each.id === id && !each.was));
  const work = async () =>
    carryOutAll(ledger, reaching(ledger, await rollSeverity(ledger, id, severity)), true);
  await recordHarm(ledger, "injury", work, blow);
}
