import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { matchPath } from "../../../common/links.ts";
import { LEVEL_NAMES, playerName, seatName, teamOfSeat } from "../../../common/names.ts";
import { TeamMark } from "../../../common/TeamMark.tsx";
import { LIMITS } from "../../../wire/limits.ts";
import type { Seat } from "../../../wire/snapshot.ts";
import { call } from "../../shell/api.ts";
import { language, localised } from "../../shell/language.ts";
import { invitations, invite } from "../../shell/matches.ts";
import { showProblem } from "../../shell/problems.ts";
import { recall, remember } from "../../shell/storage.ts";
import { timeAgo } from "../../shell/time.ts";
import { isAway } from "../Notices.tsx";
import { texts as matchTexts } from "../texts/index.ts";
import { confirmSheet, linkSheet, type MenuContext } from "./sheet.tsx";
import { texts } from "./texts/index.ts";

interface Props {
  menu: MenuContext;
  seat: Seat;
}

function standing({ menu: { match }, seat: { seat, name, bot } }: Props): string {
  const t = texts();
  if (bot) return name === null ? localised(LEVEL_NAMES[bot]) : t.lent;
  if (name === null) return t.free;
  const contact = match.presence.value[seat] ?? true;
  return contact === true ? t.online : t.lastContact(timeAgo(match.now() - contact));
}

function TakeSeat({ menu: { sitting, match, close }, seat }: Props): JSX.Element {
  const t = texts();
  async function claim(form: HTMLFormElement): Promise<void> {
    const name = String(new FormData(form).get("name"));
    const token = sitting.claimToken();
    await call(`${match.feed.path}/seats`, { body: { seats: [seat.seat], name, token } });
    remember("name", name);
    close();
    sitting.claimed(token);
  }
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        claim(event.currentTarget).catch(showProblem);
      }}
    >
      <label class="field">
        {t.yourName}
        <input name="name" required maxLength={LIMITS.nameLength} defaultValue={recall<string>("name")} />
      </label>
      <button type="submit" class="button primary">
        {t.sit}
      </button>
    </form>
  );
}

async function showInvitation({ menu: { match, show }, seat }: Props): Promise<void> {
  const t = texts();
  const name = playerName(seat, language.peek());
  if (seat.name === null) await invite(match, seat.seat, name);
  const token = (await invitations(match.id, match.keys.host as string))[seat.seat];
  show(linkSheet(t.privateLink(name), token ? t.privateHow : t.shareHow, matchPath(match.id, { token })));
}

function choices(props: Props): [label: string, act: () => void][] {
  const t = texts();
  const { match, show, close } = props.menu;
  const { seat, name, bot } = props.seat;
  const { status, seating, commands } = match.snapshot.value;
  if (status !== "playing") return [];
  const free = name === null && !bot;
  const invited = seating === "invite" || !teamOfSeat(seat);
  const remove = (): Promise<void> => match.command({ type: "free-seat", seat }).then(close);
  const question = t.removeSure(playerName(props.seat, language.value));
  const offered: [boolean, string, () => void][] = [
    [free && !invited, t.sit, () => show({ title: t.sit, body: <TakeSeat {...props} /> })],
    [invited && match.hosting && !bot, free ? t.invite : t.showLink, () => showInvitation(props).catch(showProblem)],
    [
      commands.includes("lend-seat") && isAway(match, props.seat),
      matchTexts().lend,
      () => match.command({ type: "lend-seat", seat }),
    ],
    [match.hosting && !free, t.remove, () => show(confirmSheet(t.remove, question, [[t.remove, remove]]))],
  ];
  return offered.flatMap(([shown, label, act]) => (shown ? [[label, act]] : []));
}

/** Who holds each seat, whether they are online, and what this browser may do about it. */
export function People({ menu }: { menu: MenuContext }): JSX.Element {
  const { match } = menu;
  useEffect(() => match.askPresence(), [match]);
  return (
    <ul class="people">
      {match.snapshot.value.seats.map((seat) => (
        <li key={seat.seat}>
          <TeamMark team={teamOfSeat(seat.seat)} />
          <span class="person">
            <bdi>{playerName(seat, language.value)}</bdi>
            <small class={match.presence.value[seat.seat] === true && !seat.bot ? "online" : ""}>
              {seatName(seat.seat, language.value)} · {standing({ menu, seat })}
            </small>
          </span>
          {choices({ menu, seat }).map(([label, act]) => (
            <button key={label} type="button" class="button" onClick={act}>
              {label}
            </button>
          ))}
        </li>
      ))}
    </ul>
  );
}
