/** The rules that macros reach as `game.system.api.rules`. These names are documented and stay stable. */
export { castOdds, castOutcome } from "./casting";
export { injuryColumn } from "./injuries";
export { formatMoney, parseMoney } from "./money";
