export function registerCreation(): void {}

export const creationApi = {};
