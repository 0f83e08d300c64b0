import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { matchPath } from "../../../common/links.ts";
import { isInvitedSeat, isOpenSeat, LEVEL_NAMES, playerName, seatName, seatOf } from "../../../common/names.ts";
import { SideMark } from "../../../common/SideMark.tsx";
import { refuse } from "../../../wire/errors.ts";
import type { Seat } from "../../../wire/snapshot.ts";
import { language, localised } from "../../shell/language.ts";
import { invitations, invite } from "../../shell/matches.ts";
import { remember } from "../../shell/storage.ts";
import { timeAgo } from "../../shell/time.ts";
import { useLoad } from "../../shell/useLoad.tsx";
import { type Fields, takeSeat } from "../lobby/seating.ts";
import { Terms } from "../lobby/Terms.tsx";
import { isAway } from "../Notices.tsx";
import { texts as matchTexts } from "../texts.ts";
import { confirmSheet, linkSheet, type MenuContext, nameSheet } from "./sheet.tsx";
import { texts } from "./texts.ts";

interface Props {
  menu: MenuContext;
  seat: Seat;
}

function standing({ menu: { match }, seat: { seat, name, bot, reserved } }: Props): string {
  const t = texts();
  if (bot) return name === null ? localised(LEVEL_NAMES[bot]) : t.lent;
  if (name === null) return reserved ? t.reserved : t.free;
  const contact = match.presence.value[seat] ?? true;
  return contact === true ? t.online : t.lastContact(timeAgo(match.now() - contact));
}

function askToSit({ menu: { tab, match, show, close }, seat }: Props): void {
  const t = texts();
  const onSend = (fields: Fields): Promise<void> => takeSeat(tab, { ...fields, seat: seat.seat }).then(close);
  show(nameSheet(seatName(seat, language.peek()), t.sit, { onSend }, <Terms snapshot={match.snapshot.peek()} />));
}

function askForName({ menu, seat }: Props): void {
  const { rename } = texts();
  async function onSend({ name }: Fields): Promise<void> {
    remember("name", name?.trim());
    menu.send({ type: "rename", name });
  }
  menu.show(nameSheet(rename, rename, { name: seat.name ?? undefined, onSend }));
}

/** With a `name`, the seat is first handed out under it. A repeat finds the link that the first try made. */
function showInvitation({ menu: { match, show }, seat }: Props, name?: string): void {
  const t = texts();
  const tokenOf = async (): Promise<string | undefined> =>
    (await invitations(match.id, match.keys.host as string))[seat.seat];
  async function find(): Promise<string> {
    if (name && !(await tokenOf())) await invite(match, seat.seat, name);
    const token = await tokenOf();
    if (!token) throw refuse("seat-taken");
    return matchPath(match.id, { token });
  }
  show(linkSheet(t.privateLink(name ?? playerName(seat, language.peek())), t.privateHow, find));
}

/** The name starts as that of whoever sat there, since most seats are freed for someone who lost their browser. */
function askWhoFor(props: Props): void {
  const t = texts();
  const place = seatName(props.seat, language.peek());
  const form = {
    label: t.whoFor,
    name: props.seat.name ?? place,
    onSend: async ({ name }: Fields) => showInvitation(props, name?.trim()),
  };
  props.menu.show(nameSheet(place, t.invite, form, <p class="muted">{t.reservedHow}</p>));
}

/** The seat is reserved, or a rival or any watcher could take it and read that team's cards. */
function askToFree(props: Props): void {
  const t = texts();
  const { match, show } = props.menu;
  async function free(): Promise<void> {
    if (await match.command({ type: "free-seat", seat: props.seat.seat, reserve: true })) askWhoFor(props);
  }
  show(confirmSheet(t.remove, t.removeSure(playerName(props.seat, language.peek())), [[t.remove, free]]));
}

function choices(props: Props, linked: string[]): [label: string, act: () => void][] {
  const t = texts();
  const { match } = props.menu;
  const { seat, name, bot } = props.seat;
  const snapshot = match.snapshot.value;
  if (snapshot.status !== "playing") return [];
  const free = name === null && !bot;
  const rival = snapshot.you.some((own) => seatOf(snapshot, own).side !== props.seat.side);
  const offered: [boolean, string, () => void][] = [
    [isOpenSeat(snapshot, props.seat) && !rival, t.sit, () => askToSit(props)],
    [snapshot.commands.includes("rename") && seat === snapshot.you[0], t.rename, () => askForName(props)],
    [match.hosting && free && isInvitedSeat(snapshot, props.seat), t.invite, () => askWhoFor(props)],
    [name !== null && linked.includes(seat), t.showLink, () => showInvitation(props)],
    [
      snapshot.commands.includes("lend-seat") && isAway(match, props.seat),
      matchTexts().lend,
      () => match.command({ type: "lend-seat", seat }),
    ],
    [match.hosting && !free, t.remove, () => askToFree(props)],
  ];
  return offered.flatMap(([shown, label, act]) => (shown ? [[label, act]] : []));
}

/** Who holds each seat, whether they are online, and what this browser may do about it. */
export function People({ menu }: { menu: MenuContext }): JSX.Element {
  const { match } = menu;
  const { host } = match.keys;
  const links = useLoad(async () => (host ? invitations(match.id, host) : {}), [match]);
  useEffect(() => match.askPresence(), [match]);
  return (
    <ul class="people">
      {match.snapshot.value.seats.map((seat) => (
        <li key={seat.seat}>
          <SideMark side={seat.side} />
          <span class="person">
            <bdi>{playerName(seat, language.value)}</bdi>
            <small class={match.presence.value[seat.seat] === true && !seat.bot ? "online" : ""}>
              {seatName(seat, language.value)} · {standing({ menu, seat })}
            </small>
          </span>
          {choices({ menu, seat }, Object.keys(links.value ?? {})).map(([label, act]) => (
            <button key={label} type="button" class="button" onClick={act}>
              {label}
            </button>
          ))}
        </li>
      ))}
    </ul>
  );
}
