const MODIFIER_STEPS = [4, 6, 9, 13, 16, 18];

export function scoreModifier(score: number): number {
  return MODIFIER_STEPS.filter((step) => score >= step).length - 3;
}

/** An ability roll is a d20, and passes on the score or under. */
export function passesAbilityRoll(natural: number, score: number): boolean {
  return natural <= score;
}
