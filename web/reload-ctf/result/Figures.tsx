import { Crosshair, Flag, Footprints, HeartCrack, type IconNode, Play } from "lucide";
import type { JSX } from "preact";
import { sideName } from "../../../common/names.ts";
import { SideMark } from "../../../common/SideMark.tsx";
import { SEATS, SEATS_OF, teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { Team } from "../../../rules/reload-ctf/teams.ts";
import type { Seat } from "../../../rules/reload-ctf/types.ts";
import { Icon } from "../../shell/Icon.tsx";
import { language } from "../../shell/language.ts";
import { Art } from "../board/Art.tsx";
import { watchFrom } from "../detours.ts";
import { glossary } from "../texts/glossary.ts";
import { FEATS, type Feats, type Highlight, type Source } from "./tally.ts";
import { texts } from "./texts.ts";

interface Named {
  nameOf: (seat: Seat) => string;
}

export function Sources({ sources }: { sources: Source[] }): JSX.Element {
  const t = texts();
  if (sources.length === 0) return <p class="muted">{t.noFame}</p>;
  const most = Math.max(1, ...sources.flatMap(({ red, blue }) => [red.fame, blue.fame]));
  const heading = (team: Team): JSX.Element => (
    <th scope="col" class={team}>
      <SideMark side={team} /> {sideName(team, language.value)}
    </th>
  );
  const bar = (team: Team, { fame, tokens }: Source[Team]): JSX.Element => (
    <td class={team}>
      <div style={{ "--share": fame / most }}>
        <b>{fame}</b>
        <small>{tokens > 0 && t.tokens(tokens)}</small>
      </div>
    </td>
  );
  return (
    <table class="rl-finale-sources">
      <thead>
        <tr>
          {heading("red")}
          <th scope="col">
            <span class="visually-hidden">{t.source}</span>
          </th>
          {heading("blue")}
        </tr>
      </thead>
      <tbody>
        {sources.map(({ kind, red, blue }) => (
          <tr key={kind}>
            {bar("red", red)}
            <th scope="row">
              <Art of={`fame-${kind}`} />
              {glossary().fame[kind].name}
            </th>
            {bar("blue", blue)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const FEAT_ICONS: Record<keyof Feats, IconNode> = {
  captures: Flag,
  reloads: Crosshair,
  injuries: HeartCrack,
  runs: Footprints,
};

export function Cast({ feats, nameOf }: Named & { feats: Record<Seat, Feats> }): JSX.Element {
  const t = texts();
  const best = (feat: keyof Feats): number => Math.max(1, ...SEATS.map((seat) => feats[seat][feat]));
  return (
    <table class="rl-finale-cast">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t.player}</span>
          </th>
          {FEATS.map((feat) => (
            <th key={feat} scope="col">
              <Icon of={FEAT_ICONS[feat]} />
              {t.feats[feat]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...SEATS_OF.red, ...SEATS_OF.blue].map((seat) => (
          <tr key={seat}>
            <th scope="row">
              <SideMark side={teamOf(seat)} /> {nameOf(seat)}
            </th>
            {FEATS.map((feat) => (
              <td key={feat}>{feats[seat][feat] === best(feat) ? <mark>{best(feat)}</mark> : feats[seat][feat]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each opens the replay at the start of its turn. */
export function Highlights({ highlights, nameOf }: Named & { highlights: Highlight[] }): JSX.Element {
  const t = texts();
  return (
    <ol class="rl-finale-highlights">
      {highlights.map((moment) => (
        <li key={`${moment.version} ${moment.seat}`}>
          <button type="button" class={`button quiet ${moment.kind}`} onClick={() => watchFrom(moment.from)}>
            <small>{t.turn(moment.turn)}</small>
            <SideMark side={teamOf(moment.seat)} />
            <span>
              {moment.kind === "capture"
                ? t.captured(nameOf(moment.seat))
                : t.reloaded(nameOf(moment.seat), nameOf(moment.victim))}
            </span>
            <Icon of={Play} />
          </button>
        </li>
      ))}
    </ol>
  );
}
