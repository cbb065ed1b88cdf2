import { macroItem, macroUser } from "../actions/rolls/hotbar";
import { useCheck, useItem } from "../apps/shared/rolls";

/** `ask` opens the dialog first. By default it does so if Shift was held for `event`. */
interface Use {
  event?: { shiftKey?: boolean };
  ask?: boolean;
}

export function useItemAt(uuid: string, { event, ask = event?.shiftKey }: Use = {}) {
  return useItem(macroItem(String(uuid)), ask);
}

export function useCheckAt(uuid: string, key: string, { event, ask = event?.shiftKey }: Use = {}) {
  return useCheck(macroUser(String(uuid)), key, ask);
}
