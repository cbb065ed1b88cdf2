/** The rules that macros reach as `game.system.api.rules`. These names are documented and stay stable. */
export { castOdds, castOutcome } from "./magic/casting";
export { injuryColumn } from "./life/injuries";
export { formatMoney, parseMoney } from "./economy/money";
