/** The built page that every /m/:id is served from. */
export const SHELL = "/match";
