import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ClaimView } from "../../../rules/territories/view.ts";
import { localised } from "../../shell/language.ts";
import { useLoad } from "../../shell/useLoad.tsx";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";

/** A claim's photo. It is fetched with the viewer's token, so it has no address that could be passed on. */
export function Photo({ race, claim }: { race: Race; claim: ClaimView }): JSX.Element | null {
  const t = texts().photo;
  const { match } = race;
  const { photo } = claim;
  const {
    value: source,
    trouble,
    refused,
  } = useLoad(async () => (photo === null ? "" : URL.createObjectURL(await match.photo(photo))), [match, photo]);
  useEffect(() => () => URL.revokeObjectURL(source ?? ""), [source]);

  if (trouble || refused) return <p class="muted">{refused ? t.missing : t.coming}</p>;
  return source ? (
    <img class="tr-photo" src={source} alt={t.of(race.teamName(claim.team), localised(claim.name))} />
  ) : null;
}
