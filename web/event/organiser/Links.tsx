import { Code, KeyRound, Printer, QrCode as QrIcon, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fragmentOf } from "../../../common/links.ts";
import { QrCode } from "../../../common/QrCode.tsx";
import { cutTo, fits } from "../../../rules/length.ts";
import { eventPath, logoPath, privatePath } from "../../../wire/event.ts";
import { listingOf } from "../../games.ts";
import { send } from "../../shell/api.ts";
import { SiteMark } from "../../shell/brand.tsx";
import { Confirm } from "../../shell/Confirm.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { forgetEvent, keptEvent } from "../../shell/keyring.ts";
import { localised } from "../../shell/language.ts";
import { lazy } from "../../shell/lazy.tsx";
import { ignoring, patiently } from "../../shell/problems.ts";
import { ShareLink } from "../../shell/ShareLink.tsx";
import { texts as shellTexts } from "../../shell/texts.ts";
import { texts as eventTexts } from "../texts.ts";
import type { OrganiserProps } from "./props.ts";
import { texts } from "./texts.ts";

const EmbedCode = lazy(async () => (await import("../../embed-code/EmbedCode.tsx")).EmbedCode);

interface PrivateLink {
  name: string;
  path: string;
  how: string;
}

type Roll = Pick<OrganiserProps, "event" | "keys">;

const teamLinks = ({ event: { id, teams }, keys }: Roll): PrivateLink[] =>
  teams.flatMap(({ name, status }, team) => {
    const token = name && status !== "withdrawn" && keys.teams[team];
    return token ? [{ name, path: privatePath(id, "team", token), how: texts().teamHow }] : [];
  });

/** As much of a description as a card has room for. */
const ON_A_CARD = 120;
const excerptOf = (text: string): string => (fits(text, ON_A_CARD) ? text : `${cutTo(text, ON_A_CARD)}…`);

/** On paper only: on a screen, one team could scan another's code. */
function TeamCards(roll: Roll): JSX.Element {
  const { event } = roll;
  const [logo, colour] = [logoPath(event), event.look.banner ?? event.look.accent];
  return (
    <div class="ev-cards">
      {teamLinks(roll).map(({ name, path }) => (
        <section key={path} style={colour ? { borderTop: `3mm solid ${colour}` } : {}}>
          <p>
            {logo ? <img src={logo} alt="" /> : <SiteMark />} · {event.name}
          </p>
          <h2>{name}</h2>
          <QrCode text={location.origin + path} label={`QR: ${name}`} />
          <p>{texts().cardHow}</p>
          <small>{location.origin + path}</small>
          {event.look.description && <small dir="auto">{excerptOf(event.look.description)}</small>}
          {event.look.sponsor && <b>{event.look.sponsor}</b>}
        </section>
      ))}
    </div>
  );
}

function Deletion({ feed, token, onClose }: OrganiserProps & { onClose: () => void }): JSX.Element {
  const t = texts();
  async function remove(): Promise<void> {
    onClose();
    await patiently(() => send(feed.path, { method: "DELETE", token })).catch(ignoring("no-event"));
    forgetEvent(feed.id);
    location.assign("/");
  }
  return (
    <Dialog title={t.remove} onClose={onClose}>
      <Confirm question={t.removeWhy} choices={[[t.removeSure, remove]]} cancel={[shellTexts().cancel, onClose]} />
    </Dialog>
  );
}

export function Links(office: OrganiserProps): JSX.Element {
  const t = texts();
  const { publicLink, publicHow } = eventTexts();
  const { event, keys, token } = office;
  const { id } = event;
  const [shown, show] = useState<PrivateLink | "deletion" | "embed" | null>(null);
  const close = (): void => show(null);
  const links = teamLinks(office);
  const gameLinks = listingOf(event.game)?.hostLinks.filter(({ foremost }) => foremost) ?? [];
  const fragment = keptEvent(id).organiser === token && !location.hash ? "" : fragmentOf({ host: token });
  const own = { name: t.ownLink, path: privatePath(id, "organiser", token), how: t.ownHow };
  return (
    <>
      <div class="ev-links">
        <div class="stack">
          <section class="panel stack">
            <h2>{t.teamLinks}</h2>
            <p class="muted">{links.length > 0 || event.status === "gathering" ? t.teamLinksHow : t.onlyBots}</p>
            <div class="ev-team-links">
              {links.map((link) => (
                <button key={link.path} type="button" class="button" onClick={() => show(link)}>
                  <Icon of={QrIcon} /> <bdi>{link.name}</bdi>
                </button>
              ))}
            </div>
            {links.length > 0 && (
              <button type="button" class="button primary" onClick={() => print()}>
                <Icon of={Printer} /> {t.print}
              </button>
            )}
            {gameLinks.map(({ path, label }) => (
              <a key={path} class="button" href={`${path}?event=${id}${fragment}`} target="_blank" rel="noopener">
                <Icon of={Printer} /> {localised(label)}
              </a>
            ))}
          </section>
          {keys.referee && (
            <section class="panel stack">
              <h2>{t.refereeLink}</h2>
              <p class="muted">{t.refereeHow}</p>
              <button
                type="button"
                class="button"
                onClick={() =>
                  show({ name: t.refereeLink, path: privatePath(id, "referee", keys.referee ?? ""), how: t.refereeHow })
                }
              >
                <Icon of={QrIcon} /> {t.showReferee}
              </button>
            </section>
          )}
          <section class="panel stack">
            <h2>{t.ownLink}</h2>
            <p class="muted">{t.ownHow}</p>
            <div class="row">
              <button type="button" class="button" onClick={() => show(own)}>
                <Icon of={KeyRound} /> {t.showOwn}
              </button>
              <button type="button" class="button quiet" onClick={() => show("deletion")}>
                <Icon of={Trash2} /> {t.remove}
              </button>
            </div>
          </section>
        </div>
        <section class="panel stack">
          <h2>{publicLink}</h2>
          <p class="muted">{publicHow}</p>
          <ShareLink path={eventPath(id)} label={publicLink} />
          <button type="button" class="button" onClick={() => show("embed")}>
            <Icon of={Code} /> {t.embed}
          </button>
        </section>
      </div>
      <TeamCards event={event} keys={keys} />
      {shown === "embed" && (
        <Dialog title={t.embed} onClose={close}>
          <EmbedCode event={id} />
        </Dialog>
      )}
      {shown === "deletion" && <Deletion {...office} onClose={close} />}
      {shown && typeof shown === "object" && (
        <Dialog title={shown.name} onClose={close}>
          <div class="stack">
            <p class="muted">{shown.how}</p>
            <ShareLink path={shown.path} label={t.privateLink} />
          </div>
        </Dialog>
      )}
    </>
  );
}
