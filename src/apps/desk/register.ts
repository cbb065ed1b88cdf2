export function registerDesk(): void {}

export const deskApi = {};
