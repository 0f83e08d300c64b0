import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClaimView } from "../../../rules/territories/view.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { localised } from "../../shell/language.ts";
import { patiently, showProblem } from "../../shell/problems.ts";
import { useLoad } from "../../shell/useLoad.tsx";
import { Confirm } from "../Confirm.tsx";
import { fetchPhoto } from "../downloads.ts";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";

interface Props {
  race: Race;
  claim: ClaimView;
}

export const captionOf = (race: Race, { team, name }: ClaimView): string =>
  texts().photo.of(race.teamName(team), localised(name));

export function DeletePhoto({ race, claim, brief }: Props & { brief?: boolean }): JSX.Element | null {
  const t = texts().photo;
  const { match, commanding } = race;
  const { photo } = claim;
  if (photo === null || !commanding || !match.hosting) return null;
  return (
    <Confirm
      label={t.delete}
      brief={brief ? t.deleteBrief : undefined}
      warning={t.deleteWhy(captionOf(race, claim))}
      onConfirm={() => patiently(async () => match.deletePhoto?.(photo)).catch(showProblem)}
    />
  );
}

/** A claim's photo, which a touch enlarges. It is fetched with the viewer's token, so it has no address to pass on. */
export function Photo({ race, claim }: Props): JSX.Element | null {
  const t = texts().photo;
  const { match } = race;
  const { photo } = claim;
  const [enlarged, enlarge] = useState<string>();
  const {
    value: source,
    trouble,
    refused,
  } = useLoad(
    async () => (photo === null ? "" : URL.createObjectURL(await fetchPhoto(match, photo, claim.status === "waiting"))),
    [match, photo],
  );
  useEffect(() => () => URL.revokeObjectURL(source ?? ""), [source]);

  if (trouble || refused) return <p class="muted">{refused ? t.missing : t.coming}</p>;
  if (!source) return null;
  const caption = captionOf(race, claim);
  return (
    <>
      <button type="button" class="tr-zoom" aria-haspopup="dialog" onClick={() => enlarge(source)}>
        <img class="tr-photo" src={source} alt={caption} />
      </button>
      {enlarged === source && (
        <Dialog title={caption} onClose={() => enlarge(undefined)}>
          <div class="stack">
            <img class="tr-enlarged" src={source} alt="" />
            <DeletePhoto race={race} claim={claim} />
          </div>
        </Dialog>
      )}
    </>
  );
}
