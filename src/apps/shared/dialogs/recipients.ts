import {
  candidatesFor,
  pointedAt,
  recipientName,
  targetedFor,
  type Aim,
} from "../../../actions/rolls/recipients";
import { creatureAt } from "../../../foundry/creatures";
import { refuse } from "../../../foundry/refusal";
import { t } from "../../../foundry/text";
import type { Creature } from "../../../models/kinds";
import { askForm } from "./form";

/** Asks whom it is for. Null if the window is closed. */
export async function askForRecipients(aim: Aim, title: string): Promise<Creature[] | null> {
  const candidates = candidatesFor(aim);
  if (!candidates.length) refuse("chooseSomeone");
  const { most } = aim;
  const targets = targetedFor(aim).slice(0, most);
  const offersLikeliest = most === 1 || (aim.intent === "help" && !targets.length);
  const meant = offersLikeliest ? candidates.slice(0, 1) : targets;

  const choices = candidates.map((creature) => ({
    uuid: creature.uuid,
    name: recipientName(creature),
    note: creature.isOwner && aim.intent === "help" ? t("Recipients.hp", { ...creature.system.hp }) : "",
    checked: meant.includes(creature),
  }));
  const question = most === 1 ? "one" : most < candidates.length ? "some" : "any";
  const asking = {
    title,
    template: "shared/dialogs/recipients",
    context: {
      question: t(`Recipients.${question}`, { most }),
      type: most === 1 ? "radio" : "checkbox",
      choices,
    },
    submit: t("Recipients.choose"),
    onInput(element: HTMLFormElement) {
      const boxes = [...element.querySelectorAll<HTMLInputElement>("[type=checkbox]")];
      const isFull = boxes.filter(({ checked }) => checked).length >= most;
      for (const box of boxes) box.disabled = isFull && !box.checked;
    },
  };
  return askForm(asking, (form) => {
    const chosen = form.getAll("recipient").flatMap((uuid) => creatureAt(String(uuid)) ?? []);
    return chosen.length ? chosen : refuse("nobodyChosen");
  });
}

/** The user's targets where they fit. It asks if there are too many, or none and it `needsSomeone`. */
export async function chooseRecipients(
  aim: Aim,
  title: string,
  needsSomeone = true,
): Promise<Creature[] | null> {
  const meant = targetedFor(aim);
  return meant.length > aim.most || (needsSomeone && !meant.length) ? askForRecipients(aim, title) : meant;
}

/** Whoever the user is pointing at, or else those whom they choose. Null if the window is closed. */
export async function pointedAtOrAsked(aim: Aim, title: string): Promise<Creature[] | null> {
  const meant = pointedAt(aim);
  return meant.length ? meant : askForRecipients(aim, title);
}
