/** How many cases a long property test tries: a fifth of them, except in `npm run test:all`. */
export const runsOf = (all) => (process.env.TEST_MODE === "all" ? all : all / 5);
