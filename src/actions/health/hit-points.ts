import { nameOf, publicNameOf, requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { figure, t } from "../../foundry/text";
import type { Creature } from "../../models/kinds";
import { rolled } from "../../rules/effects/effects";
import { isDead } from "../../rules/life/body";
import { carryOut } from "../../rules/life/carry-out";
import { clamp } from "../../rules/common/sums";
import { readTypedHp } from "../../rules/life/typed-hp";
import { defineRequest, requireGM, requireOwner } from "../../writer/requests";
import { transact } from "../../writer/transact";

const MOST = 999_999;

const requestHp = defineRequest(
  "hp",
  { actor: "", value: 0, relative: true, from: "" },
  async (asked, { user, cause }) => {
    const actor = requireCreature(asked.actor);
    const value = clamp(Math.trunc(asked.value), -MOST, MOST);
    const isCure = asked.relative && value >= 0;
    if (!isCure) requireOwner(actor, user);
    await transact(actor, async (ledger) => {
      const change = asked.relative ? value : value - ledger.body.hp;
      if (change === 0 || !ledger.claim(cause, asked.from.slice(0, 200))) return;
      if (isDead(ledger.body)) refuse("alreadyDead", { name: (user.isGM ? nameOf : publicNameOf)(actor) });
      await carryOut(ledger, [rolled(change < 0 ? "damage" : "heal", { amount: Math.abs(change) })]);
    });
  },
);

function positive(amount: number): number {
  return amount >= 0 ? amount : refuse("negativeAmount");
}

/** A blow, with all its consequences. `from` goes in the history of scars. */
export async function damage(actor: Creature, amount: number, from = ""): Promise<void> {
  await requestHp({ actor: actor.uuid, value: -positive(amount), from });
}

export async function heal(actor: Creature, amount: number, from = ""): Promise<void> {
  await requestHp({ actor: actor.uuid, value: positive(amount), from });
}

/** The difference from the present HP is a blow or a cure. */
export function setHp(actor: Creature, value: number): Promise<void> {
  return requestHp({ actor: actor.uuid, value, relative: false });
}

function readOrRefuse(typed: string) {
  return readTypedHp(typed) ?? refuse("badHp", { typed: typed.slice(0, 40) });
}

/** For the HP field of a sheet. */
export async function typeHp(actor: Creature, typed: string): Promise<void> {
  const read = readOrRefuse(typed);
  await ("to" in read ? setHp(actor, read.to) : requestHp({ actor: actor.uuid, value: read.by }));
}

const requestCorrection = defineRequest(
  "correctHp",
  { actor: "", value: 0 },
  async (asked, { user, cause }) => {
    requireGM(user);
    await transact(requireCreature(asked.actor), async (ledger) => {
      const hp = clamp(Math.trunc(asked.value), -MOST, ledger.body.maxHp);
      if (ledger.claim(cause, t("Journal.corrected", { hp: figure(hp) })))
        await ledger.record("ruling", () => ledger.amend({ hp }));
    });
  },
);

/** Sets HP with no consequences. Here a leading minus is a negative HP. */
export async function correctHp(actor: Creature, typed: string | number): Promise<void> {
  const read = readOrRefuse(String(typed));
  await requestCorrection({ actor: actor.uuid, value: "to" in read ? read.to : read.by });
}
