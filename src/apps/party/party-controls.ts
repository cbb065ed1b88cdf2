import { party, rollForAll, setInParty } from "../../actions/party/members";
import { shareSpoils } from "../../actions/party/share";
import { setWeather } from "../../actions/party/weather";
import { requireCreature } from "../../foundry/creatures";
import { attempt, refuse } from "../../foundry/refusal";
import { isCharacter } from "../../models/kinds";
import { excerpt } from "../../rules/common/input-error";
import { SECONDS } from "../../rules/common/time";
import { isOneOf } from "../../rules/common/vocabulary";
import { restSeconds } from "../../rules/life/care";
import { dataOf, type Controls } from "../shared/controls";
import { readWhole } from "../shared/dialogs/form";
import { dyingControls } from "../shared/dying";
import { passRounds, passTime, restTogether } from "../shared/time";
import { fieldIn, TOOLS } from "./tools";

const MOST_AT_ONCE = 365;

const beside = (control: HTMLElement, name: string) => fieldIn(control.closest("fieldset"), name);
const actorOf = (control: HTMLElement) => requireCreature(dataOf(control, "actor"));

/** The count goes back to 1 once it is used, so that "8 hours" is never followed by 8 days by mistake. */
async function withCount(control: HTMLElement, work: (count: number) => Promise<boolean>): Promise<void> {
  const field = beside(control, "count");
  const count = field.value.trim() ? readWhole(field.value) : 1;
  if (count === null || count < 1 || count > MOST_AT_ONCE)
    refuse("badCount", { typed: excerpt(field.value.trim()), most: MOST_AT_ONCE });
  // It is cleared first, so that a quick second click does not use it again.
  field.value = "1";
  if (!(await attempt(() => work(count)))) field.value = String(count);
}

async function pass(unit: string, count: number): Promise<boolean> {
  if (isOneOf(["turns", "hours", "days"] as const, unit)) return passTime(count * SECONDS[unit]);
  if (unit === "nights") return passTime(restSeconds("night", count));
  return passRounds(count);
}

async function share(control: HTMLElement): Promise<void> {
  const [xp, treasure] = [beside(control, "xp"), beside(control, "treasure")];
  const treasureIsXp = beside(control, "treasureIsXp").checked;
  await shareSpoils(party(), { xp: xp.value, treasure: treasure.value, treasureIsXp });
  xp.value = treasure.value = "";
}

async function roll(control: HTMLElement): Promise<void> {
  const field = beside(control, "modifier");
  const modifier = readWhole(field.value) ?? refuse("badNumber", { typed: excerpt(field.value.trim()) });
  const secret = beside(control, "secret").checked;
  await rollForAll(party(), beside(control, "check").value, { secret, modifier });
  field.value = "";
}

export const PARTY_CONTROLS: Controls = {
  ...TOOLS,
  ...dyingControls((_window, control) => actorOf(control)),
  sheet: (control) => actorOf(control).sheet?.render(true),
  pass: (control) => withCount(control, (count) => pass(dataOf(control, "unit"), count)),
  rest: (control) =>
    withCount(control, (count) =>
      restTogether(party(), dataOf(control, "rest") === "day" ? "day" : "night", count),
    ),
  share,
  roll,
};

export async function onPartyChange(field: HTMLInputElement): Promise<void> {
  if (field.name === "weather") await setWeather(field.value);
  if (field.name !== "member") return;
  const actor = actorOf(field);
  if (isCharacter(actor)) await setInParty(actor, field.checked);
}
