export const MOST = { crew: 8, team: 4, weapon: 4, drone: 3, cargo: 4, augments: 3, reactor: 25, carried: 4 } as const;
