export const TEAMS = ["red", "blue"] as const;
export type Team = (typeof TEAMS)[number];
export const rivalOf = (team: Team): Team => (team === "red" ? "blue" : "red");
