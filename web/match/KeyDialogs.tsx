import type { JSX } from "preact";
import { seatName, seatOf } from "../../common/names.ts";
import { KeyNotice, LinkQuestion } from "../shell/keys/People.tsx";
import { texts } from "../shell/keys/texts.ts";
import { language } from "../shell/language.ts";
import type { MatchTab } from "./tab.ts";

function Removal({ tab }: { tab: MatchTab }): JSX.Element | null {
  const t = texts();
  const seats = tab.removedFrom.value;
  const snapshot = tab.connection.value?.feed.mirror.snapshot.value;
  if (!seats || !snapshot) return null;
  const { you, status, seating } = snapshot;
  const from =
    seats.length > 0
      ? t.removedFrom(seats.map((seat) => seatName(seatOf(snapshot, seat), language.value)).join(", "))
      : "";
  const next = you.length > 0 ? "" : status === "lobby" && seating === "open" ? t.maySit : t.mayWatch;
  return (
    <KeyNotice
      title={from ? t.removed : t.revoked}
      text={`${from} ${next}`.trim()}
      onRead={() => tab.setLost(undefined)}
    />
  );
}

/** What a match's page has to ask or tell about its keys, one thing at a time. */
export function KeyDialogs({ tab }: { tab: MatchTab }): JSX.Element {
  const t = texts();
  const { access } = tab;
  const read = (): void => {
    access.wrongLink.value = false;
  };
  if (access.question.value) return <LinkQuestion access={access} />;
  if (access.wrongLink.value) return <KeyNotice title={t.wrongLink} text={t.wrongLinkWhy} onRead={read} />;
  return <Removal tab={tab} />;
}
