export interface Provisions {
  /** The id of whoever holds the stack. */
  holder: string;
  meals: number;
  /** The cheaper food is the fresh kind, and goes first. */
  price: number;
}

export interface Supper<Stack> {
  /** How many meals come out of each stack. */
  eaten: Map<Stack, number>;
  unfed: string[];
}

/**
 * Gives each of `eaters` one meal: from their own pack, or else from the stash and the beasts, or else from
 * whoever has most. When there is too little, those listed last go without.
 */
export function shareMeals<Stack extends Provisions>(
  eaters: readonly string[],
  stacks: readonly Stack[],
): Supper<Stack> {
  const eaten = new Map<Stack, number>();
  const left = (stack: Stack) => stack.meals - (eaten.get(stack) ?? 0);
  const isInAPack = ({ holder }: Stack) => Number(eaters.includes(holder));
  const eatFrom = (offered: readonly Stack[]): boolean => {
    const [stack] = offered
      .filter((each) => left(each) > 0)
      .sort((a, b) => isInAPack(a) - isInAPack(b) || a.price - b.price || left(b) - left(a));
    if (stack) eaten.set(stack, (eaten.get(stack) ?? 0) + 1);
    return !!stack;
  };
  const emptyHanded = eaters.filter((eater) => !eatFrom(stacks.filter(({ holder }) => holder === eater)));
  return { eaten, unfed: emptyHanded.filter(() => !eatFrom(stacks)) };
}
