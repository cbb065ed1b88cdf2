export function registerTrade(): void {}

export const tradeApi = {};
