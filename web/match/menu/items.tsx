import {
  Bell,
  BellOff,
  ClipboardList,
  CodeXml,
  Crown,
  Download,
  Eye,
  Flag,
  type IconNode,
  KeyRound,
  OctagonX,
  Save,
  Share2,
  Smartphone,
  Trash2,
  Users,
} from "lucide";
import { matchPath } from "../../../common/links.ts";
import { seatOf, sideName, yourSides } from "../../../common/names.ts";
import { listingOf } from "../../games.ts";
import { call, send } from "../../shell/api.ts";
import { download } from "../../shell/download.ts";
import { forgetMatch } from "../../shell/keyring.ts";
import { language } from "../../shell/language.ts";
import { lazy } from "../../shell/lazy.tsx";
import { toggleNotices } from "../../shell/notices/ask.tsx";
import { Install } from "../../shell/notices/Install.tsx";
import { needsInstalling, notifying, type Recipient } from "../../shell/notices/state.ts";
import { texts as noticeTexts } from "../../shell/notices/texts.ts";
import { ignoring, patiently } from "../../shell/problems.ts";
import { SAVE_NOW } from "../../shell/saving/saved.ts";
import { texts as shellTexts } from "../../shell/texts.ts";
import { recipientOf } from "../attention.ts";
import { forgetLastSeen } from "../connection/last.ts";
import { AskBack } from "../returns/AskBack.tsx";
import { mayAskBack } from "../tab.ts";
import { texts as matchTexts } from "../texts.ts";
import { People } from "./People.tsx";
import { confirmSheet, linkSheet, type MenuContext } from "./sheet.tsx";
import { texts } from "./texts.ts";

const EmbedCode = lazy(async () => (await import("../../embed-code/EmbedCode.tsx")).EmbedCode);
const Briefing = lazy(async () => (await import("../plans/Briefing.tsx")).Briefing);
const PlanForm = lazy(async () => (await import("../plans/PlanForm.tsx")).PlanForm);

export interface Item {
  icon: IconNode;
  label: string;
  choose(): unknown;
}

function noticesItem({ show, close }: MenuContext, recipient: Recipient): Item {
  const t = noticeTexts();
  function choose(): void {
    if (needsInstalling()) {
      show({ title: t.install.title, body: <Install /> });
      return;
    }
    toggleNotices(recipient);
    close();
  }
  return notifying() ? { icon: BellOff, label: t.stop, choose } : { icon: Bell, label: t.notify, choose };
}

async function followerPath({ match }: MenuContext): Promise<string> {
  const { token } = await call<{ token: string }>(`${match.feed.path}/follower`, { token: match.token });
  return matchPath(match.id, { view: token });
}

async function downloadMatch({ match, close }: MenuContext): Promise<void> {
  close();
  const file = await patiently(async () => (await send(`${match.feed.path}/export`, { token: match.token })).blob());
  download(`bandeira-${match.id}.json`, file);
}

function askToResign(menu: MenuContext): void {
  const t = texts();
  const snapshot = menu.match.snapshot.peek();
  const sides = yourSides(snapshot);
  const choices = sides.map((side): [string, () => void] => [
    sides.length > 1 ? t.resignFor(sideName(side, language.peek())) : t.resign,
    () => menu.send({ type: "resign", seat: snapshot.you.find((seat) => seatOf(snapshot, seat).side === side) }),
  ]);
  const hasTeammate = snapshot.seats.some(
    ({ seat, side, name }) => side && sides.includes(side) && name !== null && !snapshot.you.includes(seat),
  );
  menu.show(confirmSheet(t.resign, hasTeammate ? `${t.resignSure} ${t.resignTogether}` : t.resignSure, choices));
}

async function erase({ match, close }: MenuContext): Promise<void> {
  close();
  await patiently(() => send(match.feed.path, { method: "DELETE", token: match.keys.host })).catch(
    ignoring("no-match"),
  );
  forgetMatch(match.id);
  forgetLastSeen(match.id);
  // The home page cannot be framed, and a frame that finds its match gone says so.
  if (window.top === window) location.assign("/");
  else location.reload();
}

/** The one entry that needs no snapshot, so a host has it even for a match that will not open. */
export function eraseItem(menu: MenuContext): Item {
  const t = texts();
  const choose = (): void => menu.show(confirmSheet(t.erase, t.eraseSure, [[t.erase, () => erase(menu)]]));
  return { icon: Trash2, label: t.erase, choose };
}

/** The menu's entries that apply to this browser now. */
export function itemsOf(menu: MenuContext): Item[] {
  const t = texts();
  const { match, show } = menu;
  const { id, game, status, you, commands, briefing } = match.snapshot.value;
  const { token, host } = match.keys;
  const seated = you.length > 0;
  const recipient = recipientOf(match);
  const shared = listingOf(game)?.followers === true && yourSides(menu.match.snapshot.value).length > 0;
  const link = (icon: IconNode, label: string, how: string, path: string | (() => Promise<string>)): Item => ({
    icon,
    label,
    choose: () => show(linkSheet(label, how, path)),
  });
  const briefingSheet =
    match.hosting && status === "playing" ? (
      <PlanForm match={match} onDone={menu.close} />
    ) : (
      briefing && <Briefing {...briefing} />
    );
  const items = [
    status !== "lobby" &&
      !!briefingSheet && {
        icon: ClipboardList,
        label: t.briefing,
        choose: () => show({ title: t.briefing, body: briefingSheet }),
      },
    status !== "lobby" && {
      icon: Users,
      label: t.people,
      choose: () => show({ title: t.people, body: <People menu={menu} /> }),
    },
    link(Share2, t.share, t.shareHow, matchPath(id)),
    {
      icon: CodeXml,
      label: t.embed,
      choose: () => show({ title: t.embed, body: <EmbedCode match={id} game={game} /> }),
    },
    shared && link(Smartphone, t.teamLink, t.teamLinkHow, matchPath(id, { token })),
    shared && link(Eye, t.followerLink, t.followerHow, () => followerPath(menu)),
    seated && !shared && link(Smartphone, t.otherDevice, t.otherDeviceHow, matchPath(id, { token, host })),
    match.hosting && (shared || !seated) && link(Crown, t.hostLink, t.hostHow, matchPath(id, { host })),
    recipient !== null && noticesItem(menu, recipient),
    match.token !== undefined &&
      window.top === window && {
        icon: Save,
        label: shellTexts().saveSeats,
        choose: () => window.open(SAVE_NOW, "_blank"),
      },
    mayAskBack(menu.tab) && {
      icon: KeyRound,
      label: matchTexts().lostSeat,
      choose: () =>
        show({ title: matchTexts().lostSeat, body: <AskBack tab={menu.tab} match={match} onClose={menu.close} /> }),
    },
    { icon: Download, label: t.download, choose: () => downloadMatch(menu) },
    commands.includes("resign") && { icon: Flag, label: t.resign, choose: () => askToResign(menu) },
    // A host who plays sees with the seat's token, whose commands leave the host's out.
    match.hosting &&
      status === "playing" && {
        icon: OctagonX,
        label: t.end,
        choose: () => show(confirmSheet(t.end, t.endSure, [[t.end, () => menu.send({ type: "end" })]])),
      },
    match.hosting && eraseItem(menu),
  ];
  return items.filter((item) => item !== false);
}
