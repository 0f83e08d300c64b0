import "./returns.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { playerName, seatName, seatOf } from "../../../common/names.ts";
import { SideMark } from "../../../common/SideMark.tsx";
import type { Return } from "../../../wire/snapshot.ts";
import { call } from "../../shell/api.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { language } from "../../shell/language.ts";
import { patiently, showProblem } from "../../shell/problems.ts";
import { recall, remember } from "../../shell/storage.ts";
import type { Connection } from "../connection/connection.ts";
import type { MatchTab } from "../tab.ts";
import { texts as matchTexts } from "../texts.ts";
import { texts } from "./texts.ts";

interface Props {
  tab: MatchTab;
  match: Connection;
  onClose(): void;
}

/** For someone on the public link who had a seat: asks for it, and shows the code by which the others will know them. */
export function AskBack({ tab, match, onClose }: Props): JSX.Element {
  const t = texts();
  const key = `return:${match.id}`;
  const asked = useSignal(recall<Return>(key));
  const [busy, refused] = [useSignal(false), useSignal(false)];
  const snapshot = match.snapshot.value;
  const isWaiting = match.feed.returns.value.some(({ code }) => code === asked.value?.code);
  const isAnswered = asked.value !== undefined && !isWaiting && !busy.value;
  const isBack = tab.connection.value?.token !== undefined;
  function note(request: Return | undefined): void {
    remember(key, request);
    asked.value = request;
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: only the answer matters.
  useEffect(() => {
    if (!isAnswered) return;
    tab.recoverClaim().then(() => {
      note(undefined);
      refused.value = true;
    });
  }, [isAnswered]);
  useEffect(() => {
    if (isBack) onClose();
  }, [isBack, onClose]);
  async function ask(seat: string | null): Promise<void> {
    if (busy.value) return;
    [busy.value, refused.value] = [true, false];
    const body = { seat, token: tab.claimToken() };
    try {
      const { returning } = await patiently(() =>
        call<{ returning: Return | null }>(`${match.feed.path}/returns`, { body }),
      );
      await match.feed.refresh();
      note(returning ?? undefined);
      if (seat && !returning) await tab.recoverClaim();
    } catch (problem) {
      showProblem(problem);
    }
    busy.value = false;
  }
  if (asked.value) {
    return (
      <div class="stack ask-back" role="status">
        <p>{t.waiting(playerName(seatOf(snapshot, asked.value.seat), language.value))}</p>
        <strong>{asked.value.code}</strong>
        <p class="muted">{t.mayClose}</p>
        <button type="button" class="button" onClick={() => ask(null)}>
          {t.withdraw}
        </button>
      </div>
    );
  }
  const held = snapshot.seats.filter(({ name }) => name !== null);
  const people = held.filter(
    (seat) => held.find(({ name, side }) => name === seat.name && side === seat.side) === seat,
  );
  return (
    <div class="stack ask-back">
      {refused.value && (
        <p class="fault" role="alert">
          {t.refused}
        </p>
      )}
      <p>{t.who}</p>
      {people.map((seat) => (
        <button key={seat.seat} type="button" class="button" onClick={() => ask(seat.seat)}>
          <SideMark side={seat.side} /> {[...new Set([seat.name, seatName(seat, language.value)])].join(" · ")}
        </button>
      ))}
      <a href="/seats" target="_blank" rel="noopener">
        {t.saved}
      </a>
    </div>
  );
}

export function AskBackDialog(props: Props): JSX.Element {
  return (
    <Dialog title={matchTexts().lostSeat} onClose={props.onClose}>
      <AskBack {...props} />
    </Dialog>
  );
}
