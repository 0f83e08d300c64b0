import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import type { Command } from "../../../rules/territories/types.ts";
import { localised } from "../../shell/language.ts";
import { Photo } from "../proof/Photo.tsx";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";

export function Gallery({ race }: { race: Race }): JSX.Element | null {
  const t = texts().result;
  const { history, galleryOpen, options } = race.view;
  const pictured = history.filter(({ photo }) => photo !== null);
  // A host who plays is not sent other teams' photos, and may still have a gallery to open.
  const mayOpen = race.commanding && options.photos;
  if (pictured.length === 0 && !mayOpen) return null;
  return (
    <section class="tr-gallery panel stack" aria-label={t.gallery}>
      <h2>{t.gallery}</h2>
      <div class="tr-heading">
        <p class="muted">{galleryOpen ? t.galleryPublic : t.galleryPrivate}</p>
        {mayOpen && (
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
              <SideMark side={claim.team} /> {race.many && `${race.teamName(claim.team)} · `}
              {localised(claim.name)}
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}
