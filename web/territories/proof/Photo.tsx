import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClaimView } from "../../../rules/territories/view.ts";
import { localised } from "../../shell/language.ts";
import type { Table } from "../table.ts";
import { texts } from "../texts/index.ts";

/** A claim's photo. It is fetched with the viewer's token, so it has no address that could be passed on. */
export function Photo({ table, claim }: { table: Table; claim: ClaimView }): JSX.Element | null {
  const t = texts().photo;
  const { match } = table;
  const [source, setSource] = useState<string | null>();
  // A photo that did not arrive is asked for again when the connection changes.
  const retry = match.link.value;
  useEffect(() => {
    if (claim.photo === null || source) return;
    match.photo(claim.photo).then(
      (blob) => setSource(URL.createObjectURL(blob)),
      () => setSource(null),
    );
  }, [match, claim.photo, source, retry]);
  useEffect(() => () => URL.revokeObjectURL(source ?? ""), [source]);

  if (source === null) return <p class="muted">{t.missing}</p>;
  return source ? (
    <img class="tr-photo" src={source} alt={t.of(table.teamName(claim.team), localised(claim.name))} />
  ) : null;
}
