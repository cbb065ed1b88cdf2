const TOKEN = /\s*(\[[^\]]*\]|\d+(?:\.\d+)?|(?:floor|ceil|round|abs|min|max)(?=\()|[dD]|k[hl]?|[-+*/%(),])/y;

function tokenize(formula) {
  const tokens = [];
  TOKEN.lastIndex = 0;
  while (TOKEN.lastIndex < formula.length) {
    const match = TOKEN.exec(formula);
    if (!match) throw new Error(`The roll formula "${formula}" cannot be read.`);
    tokens.push({ text: match[1], spaced: match[0] !== match[1] });
  }
  return tokens;
}

/** Reads dice (with keep-highest and keep-lowest), arithmetic, brackets, functions and [flavour] into a tree. */
export function parseFormula(formula) {
  const tokens = tokenize(formula.trim());
  const fail = () => {
    throw new Error(`The roll formula "${formula}" cannot be read.`);
  };
  const take = (pattern, joined) =>
    pattern.test(tokens[0]?.text ?? "") && !(joined && tokens[0].spaced) && tokens.shift().text;

  const chain = (operators, operand) => () => {
    let left = operand();
    for (let operator; (operator = take(operators));) left = { operator, left, right: operand() };
    return left;
  };
  const plain = (joined) => {
    const digits = take(/^\d/, joined);
    if (digits) return { number: Number(digits) };
    const name = take(/^[a-z]{3,}$/, joined);
    if (!take(/^\($/, joined)) return undefined;
    const args = [sum()];
    while (name && take(/^,$/)) args.push(sum());
    return take(/^\)$/) ? { name: name || "", args } : fail();
  };
  const term = () => {
    const sign = take(/^[-+]$/);
    if (sign) return sign === "-" ? { negated: term() } : term();
    let node = plain();
    if (take(/^d$/i, !!node)) {
      node = { count: node ?? { number: 1 }, faces: plain(true) ?? fail() };
      node.keep = take(/^k/, true) || "";
      if (node.keep) node.kept = take(/^\d/, true) || "";
    }
    return { ...(node ?? fail()), flavor: take(/^\[/) || "" };
  };
  const product = chain(/^[*/%]$/, term);
  const sum = chain(/^[-+]$/, product);

  const tree = sum();
  return tokens.length ? fail() : tree;
}

export function printFormula(node) {
  if (node.operator) {
    const flips = node.right.negated && { "+": "-", "-": "+" }[node.operator];
    return `${printFormula(node.left)} ${flips || node.operator} ${printFormula(flips ? node.right.negated : node.right)}`;
  }
  if (node.negated) return `-${printFormula(node.negated)}`;
  const flavor = node.flavor ?? "";
  if (node.faces)
    return `${printFormula(node.count)}d${printFormula(node.faces)}${node.keep}${node.kept ?? ""}${flavor}`;
  return (node.args ? `${node.name}(${node.args.map(printFormula).join(", ")})` : node.number) + flavor;
}

const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

/** The value of a tree. `rollDice(count, faces, node)` gives the total of each dice term, from left to right. */
export function evaluateFormula(node, rollDice) {
  const value = (inner) => evaluateFormula(inner, rollDice);
  if (node.operator) return OPERATORS[node.operator](value(node.left), value(node.right));
  if (node.negated) return -value(node.negated);
  if (node.faces) return rollDice(value(node.count), value(node.faces), node);
  if (node.args) return node.name ? Math[node.name](...node.args.map(value)) : value(node.args[0]);
  return node.number;
}
