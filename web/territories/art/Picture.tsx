import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { useLoad } from "../../shell/useLoad.tsx";
import { fetchPicture } from "../downloads.ts";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";
import { Landmark } from "./Landmark.tsx";

interface Props {
  race: Race;
  territory: TerritoryView;
}

interface Image {
  src: string;
  referrerpolicy: "no-referrer";
  onError(): void;
}

/** What an `img` needs, once there is something to show. */
function usePicture({ race, territory: { id, picture } }: Props): { image?: Image; retry?(): void } {
  const [broken, setBroken] = useState(false);
  const { value, refused } = useLoad(
    async () => (picture === true ? URL.createObjectURL(await fetchPicture(race.match, id)) : ""),
    [id, picture, broken],
  );
  useEffect(() => () => URL.revokeObjectURL(value ?? ""), [value]);
  const src = picture === true ? value : picture;
  if (broken || refused) return { retry: () => setBroken(false) };
  return src ? { image: { src, referrerpolicy: "no-referrer", onError: () => setBroken(true) } } : {};
}

/** A tile's own picture if the viewer may see it, and otherwise a drawing. */
export function Face(props: Props): JSX.Element {
  const { image } = usePicture(props);
  return image ? <img class="tr-face" alt="" {...image} /> : <Landmark drawing={props.territory.drawing} />;
}

/** A challenge's picture. It is kept low so that the answer stays in reach, and a touch enlarges it. */
export function Picture(props: Props): JSX.Element | null {
  const t = texts().challenge;
  const [large, setLarge] = useState(false);
  const { image, retry } = usePicture(props);
  const { name, picture } = props.territory;
  if (!picture) return null;
  if (retry) {
    return (
      <div class="tr-aside">
        <p class="tr-hint">{t.noPicture}</p>
        <button type="button" class="button" onClick={retry}>
          {texts().alert.tryAgain}
        </button>
      </div>
    );
  }
  if (!image) return <p class="tr-hint">{t.pictureComing}</p>;
  return (
    <>
      <button type="button" class="tr-zoom tr-picture" aria-haspopup="dialog" onClick={() => setLarge(true)}>
        <img alt={t.picture(name)} {...image} />
      </button>
      {large && (
        <Dialog title={name} onClose={() => setLarge(false)}>
          <img class="tr-enlarged" alt={t.picture(name)} {...image} />
        </Dialog>
      )}
    </>
  );
}
