/// <reference types="vite/types/importMeta.d.ts" />
import type { MODELS } from "../../models";
import type { Card } from "./card";

/** Each file in `cards/` exports its entries as `cards`, and adds their types here. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Cards {}

type Models = (typeof MODELS)["ChatMessage"];

/** Requests and the records of operations are never shown. */
type EveryCard = {
  [Type in Exclude<keyof Models, "request" | "operation">]: Card<InstanceType<Models[Type]>>;
};

const files = import.meta.glob("./cards/*.ts", { eager: true, import: "cards" });
const declared: Cards = Object.assign({}, ...Object.values(files));

/** An error here names the type of message that has no card. */
const CARDS: EveryCard = declared;

/** Undefined for core's own messages, and those of modules. */
export function cardFor({ type, system }: ChatMessage.Implementation): Card<unknown> | undefined {
  const card = (CARDS as Record<string, Card<unknown> | undefined>)[type];
  return card && system instanceof card.model ? card : undefined;
}
