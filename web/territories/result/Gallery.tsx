import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { SideMark } from "../../../common/SideMark.tsx";
import type { Command } from "../../../rules/territories/types.ts";
import type { View } from "../../../rules/territories/view.ts";
import { localised } from "../../shell/language.ts";
import { useLoad } from "../../shell/useLoad.tsx";
import { DeletePhoto, Photo } from "../proof/Photo.tsx";
import { type Race, withPhotos } from "../race.ts";
import { texts } from "../texts.ts";

/** A host who plays is sent only their own team's photos, so the rest are asked for at each version. */
function useFullestView({ match, view, team, commanding }: Race): View {
  const asks = commanding && match.hosting && team !== null;
  const { value } = useLoad(async () => (asks ? match.hostsView?.() : undefined), [asks, match.snapshot.value.version]);
  const last = useRef(value);
  last.current = value ?? last.current;
  return (asks && last.current) || view;
}

export function Gallery({ race }: { race: Race }): JSX.Element | null {
  const t = texts().result;
  const { galleryOpen } = race.view;
  const pictured = withPhotos(useFullestView(race));
  if (pictured.length === 0) return null;
  return (
    <section class="tr-gallery panel stack" aria-label={t.gallery}>
      <h2>{t.gallery}</h2>
      <div class="tr-heading">
        <p class="muted">{galleryOpen ? t.galleryPublic : t.galleryPrivate}</p>
        {race.commanding && (
          <button
            type="button"
            class="button"
            onClick={() => race.match.command<Command>({ type: "gallery", open: !galleryOpen })}
          >
            {galleryOpen ? t.closeGallery : t.openGallery}
          </button>
        )}
      </div>
      <div class="tr-prints">
        {pictured.map((claim) => (
          <figure key={claim.id}>
            <Photo race={race} claim={claim} />
            <figcaption>
              <span>
                <SideMark side={claim.team} /> {race.many && `${race.teamName(claim.team)} · `}
                {localised(claim.name)}
              </span>
              <DeletePhoto race={race} claim={claim} brief />
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}
