import { sideName } from "../../../common/names.ts";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import { TEAMS } from "../../../rules/reload-ctf/teams.ts";
import type { Hex, Piece, Seat, Stars, Team, View } from "../../../rules/reload-ctf/types.ts";
import { language } from "../../shell/language.ts";
import type { Picture } from "../board/Art.tsx";
import { glossary } from "../texts/glossary.ts";
import { texts } from "../texts/table.ts";

export interface Thing {
  kind: Piece | "flag" | "crate" | "beacon" | "portal";
  picture: Picture;
  name: string;
  team?: Team;
  stars?: Stars;
}

const ofTeam = (name: string, team?: Team): string => (team ? `${name} (${sideName(team, language.value)})` : name);

export function placeName(view: View, at: Hex): string {
  const { terrain = "plains", team } = view.map.hexes.find((hex) => hex.at === at) ?? {};
  return ofTeam(glossary().terrain[terrain].name, team);
}

export const flagOf = (view: View, seat: Seat): Team | undefined =>
  TEAMS.find((team) => view.flags[team].carrier === seat);

/** Everything in a hex or on its edges but the characters, with like things counted together. */
export function thingsAt(view: View, at: Hex, nameOf: (seat: Seat) => string): Thing[] {
  const words = glossary();
  const found: Thing[] = [];
  const add = (kind: Thing["kind"], team?: Team, detail = "", stars?: Stars): void => {
    const picture = kind === "flag" ? (`flag-${team ?? "red"}` as const) : kind;
    found.push({ kind, picture, team, stars, name: ofTeam(words.things[kind].name, team) + detail });
  };
  for (const team of TEAMS) {
    const flag = view.flags[team];
    if ((flag.carrier ? view.characters[flag.carrier].at : flag.at) === at)
      add("flag", team, flag.carrier && `, ${texts().carriedBy(nameOf(flag.carrier))}`);
  }
  for (const crate of view.crates)
    if (crate.at === at) add("crate", undefined, `, ${words.stars(crate.stars)}`, crate.stars);
  for (const beacon of view.beacons) if (beacon === at) add("beacon");
  if (view.map.hexes.some((hex) => hex.at === at && hex.portal)) add("portal");
  for (const { owner, sign, injuries } of view.traps.filter((trap) => trap.at === at)) {
    add("trap", teamOf(owner), `${sign ? `, ${words.signs[sign]}` : ""}, ${words.injuries(injuries)}`);
  }
  for (const hideout of view.hideouts) if (hideout.at === at) add("hideout", teamOf(hideout.owner));
  for (const { between, owner } of view.walls) if (between.includes(at)) add("wall", owner ? teamOf(owner) : undefined);
  return found.flatMap((thing) => {
    const alike = found.filter(({ name }) => name === thing.name);
    return alike[0] === thing
      ? { ...thing, name: alike.length > 1 ? `${alike.length} × ${thing.name}` : thing.name }
      : [];
  });
}
