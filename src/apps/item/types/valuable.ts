import type { ItemView } from "../view";
import { carriedFacts, carriedPassages } from "./carried";

export const valuable: ItemView<"valuable"> = {
  template: "valuable",
  facts: carriedFacts,
  passages: carriedPassages,
};
