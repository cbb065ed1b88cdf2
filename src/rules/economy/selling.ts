export interface Saleable {
  /** For one, in pence. */
  price: number;
  /** What each cost, if that was less than a shop would give. */
  paid: number | null;
  isValuable: boolean;
}

function usualOffer({ price, isValuable }: Saleable, count: number): number {
  return price * count * (isValuable ? 1 : 0.5);
}

/** Valuables fetch their worth and gear half, rounded down. A bargain fetches no more than it cost. */
export function salePrice(thing: Saleable, count: number): number {
  return Math.floor(Math.min(usualOffer(thing, count), Math.max(0, thing.paid ?? Infinity) * count));
}

/** The `paid` of things that were bought for `total`. */
export function bargainPrice(thing: Saleable, count: number, total: number): number | null {
  return total < usualOffer(thing, count) ? Math.floor(total / count) : null;
}
