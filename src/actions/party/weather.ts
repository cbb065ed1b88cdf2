import { WEATHERS } from "../../rules/combat/firearms";
import { isOneOf } from "../../rules/common/vocabulary";
import { requireGM } from "../../writer/permissions";

export async function setWeather(weather: string): Promise<void> {
  requireGM();
  if (isOneOf(WEATHERS, weather)) await game.settings.set("grizzled", "weather", weather);
}
