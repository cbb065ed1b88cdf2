/** Rounds down a count of dice that divides, as in `(5 / 2)d6`, since Foundry does not say how it would round. */
export function withWholeDice(formula: string): string {
  const opened: number[] = [];
  let result = "";
  for (const token of formula.match(/\)d|[^]/g) ?? []) {
    if (token === "(") opened.push(result.length);
    const start = token.startsWith(")") ? (opened.pop() ?? 0) : 0;
    const count = result.slice(start);
    result =
      token === ")d" && count.includes("/") ? `${result.slice(0, start)}(floor${count}))d` : result + token;
  }
  return result;
}
