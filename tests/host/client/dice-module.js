import { Hooks } from "./hooks.js";

/** The rolls that a module like Dice So Nice would have thrown on this user's screen. */
export const shownDice = [];

function show(roll) {
  if (roll.dice.length)
    shownDice.push({
      formula: roll.formula,
      faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)),
    });
}

export function watchDice() {
  Hooks.on("createChatMessage", (message) => void (message.isContentVisible && message.rolls.forEach(show)));
}
