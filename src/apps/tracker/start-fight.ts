import { regroup } from "../../actions/combat/initiative";
import { startFight } from "../../actions/combat/start-fight";
import { groupOf } from "../../foundry/groups";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { READINESS } from "../../rules/combat/initiative";
import { requireGM } from "../../writer/permissions";
import { askForm, wordIn } from "../shared/dialogs/form";

export async function askToStart(combat: Combat.Implementation): Promise<void> {
  requireGM();
  const context = { sides: ["party", "foes"], choices: READINESS };
  const form = await askForm({
    title: t("Surprise.title"),
    template: "tracker/start-fight",
    context,
    submit: t("Dialog.begin"),
  });
  if (!form) return;
  await startFight(combat, {
    party: wordIn(form, "party", READINESS) ?? "aware",
    foes: wordIn(form, "foes", READINESS) ?? "aware",
  });
}

/** Chooses who is in the same group as one monster. Those left out of it make a new group together. */
export async function askToRegroup(leader: Combatant.Implementation): Promise<void> {
  const group = groupOf(leader);
  const others = leader.parent?.turns.filter((each) => each !== leader && groupOf(each)) ?? [];
  if (!others.length) refuse("nobodyToGroup");
  const context = {
    name: leader.name,
    others: others.map((each) => ({ id: each.id, name: each.name, checked: groupOf(each) === group })),
  };
  const form = await askForm({
    title: t("Tracker.regroup"),
    template: "tracker/regroup",
    context,
    submit: t("Dialog.regroup"),
  });
  if (!form) return;
  const chosen = form.getAll("member");
  const leaving = others.filter((each) => groupOf(each) === group && !chosen.includes(each.id ?? ""));
  const joining = others.filter((each) => groupOf(each) !== group && chosen.includes(each.id ?? ""));
  await regroup(leader, { joining, leaving });
}
