import { MapPin } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { printedCode } from "../../../rules/territories/codes.ts";
import type { Action } from "../../../rules/territories/types.ts";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { Picture } from "../art/Picture.tsx";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { aimOf, type Race } from "../race.ts";
import { texts } from "../texts.ts";
import { TRUMPS } from "../trumps.ts";
import { Standing } from "./Tile.tsx";

interface Props {
  race: Race;
  territory: TerritoryView;
  onClose: () => void;
  children?: ComponentChildren;
}

function label(action: Action): string {
  const t = texts();
  if (action.type === "play") return t.hand.play(localised(TRUMPS[action.card].name));
  return action.type === "keep" ? t.board.keepThis : t.board.goHere;
}

/** All that the viewer may know of one territory, and whatever they can do about it. */
export function TerritorySheet({ race, territory, onClose, children }: Props): JSX.Element {
  const t = texts();
  const { id, name, points, challenge, answers, address, lat, lon, status, locked } = territory;
  const facts = {
    [t.challenge.choices]: territory.choices?.join(" · "),
    [t.board.answers]: answers?.join(" · "),
    [t.challenge.tries]: territory.tries,
    [t.challenge.hint]: territory.hint,
    [t.challenge.code]: territory.qr && territory.code && printedCode(territory.code),
  };
  const take = (action: Action): void => {
    race.act(action);
    onClose();
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <p>
          <strong>{t.points(points)}</strong>
          {!locked && (status !== "owned" || race.view.finishedAt === null) && ` · ${t.board.status[status]}`}
          <Standing race={race} territory={territory} />
        </p>
        {address && <p>{address}</p>}
        <Picture race={race} territory={territory} />
        <p class={challenge ? "tr-challenge" : "muted"}>{challenge ?? t.board.secret}</p>
        {Object.entries(facts).map(
          ([label, text]) =>
            text && (
              <p key={label}>
                <strong>{label}:</strong> {text}
              </p>
            ),
        )}
        {race.actions
          .filter((action) => aimOf(action) === id)
          .map((action) => (
            <button key={action.type} type="button" class="button primary big" onClick={() => take(action)}>
              {action.type === "play" && <TrumpArt card={action.card} />} {label(action)}
            </button>
          ))}
        {lat !== undefined && (
          <a
            class="button"
            href={`https://www.google.com/maps/search/?api=1&query=${lat},${lon}`}
            target="_blank"
            rel="noreferrer"
          >
            <Icon of={MapPin} /> {t.board.directions}
          </a>
        )}
        {children}
      </div>
    </Dialog>
  );
}
