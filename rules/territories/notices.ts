import type { Concern, Language, Notices, Reader, Text } from "../game.ts";
import { inEach, inLanguage } from "../text.ts";
import type { LogEvent } from "./events.ts";
import { runsTheMatch } from "./rights.ts";
import { ALL_TEAMS, type Team } from "./teams.ts";
import type { Action } from "./types.ts";
import type { View } from "./view.ts";

type Told = Reader<View, Action>;

const CHALLENGE_WARNING_MS = 60_000;
const MATCH_WARNING_MS = 300_000;

const THIEF = {
  travel: { en: "They are on their way.", pt: "Vão a caminho." },
  challenge: { en: "They have begun the challenge.", pt: "Já começaram o desafio." },
  verdict: { en: "They say they did it; the verdict decides.", pt: "Dizem que conseguiram; o veredicto decide." },
};

/** A sentence in each language, around names that may themselves come in both. */
const worded = (names: Text[], write: (...names: string[]) => Record<Language, string>): Text =>
  inEach((language) => write(...names.map((name) => inLanguage(name, language)))[language]);

const territoryIn = ({ territories }: View, id: string): View["territories"][number] | undefined =>
  territories.find((territory) => territory.id === id);

function placeName(view: View, id: string): Text {
  const { name = "", pt } = territoryIn(view, id) ?? {};
  return { en: name, pt: pt?.name ?? name };
}

const playing = (view: View): Team[] => ALL_TEAMS.filter((team) => view.teams[team]?.out === false);

function* robberies({ view, nameOf }: Told, team: Team): Generator<Concern> {
  for (const thief of playing(view)) {
    const { doing } = view.teams[thief];
    if (!doing?.steal || territoryIn(view, doing.territory)?.owner !== team) continue;
    yield {
      tag: `robbed:${doing.territory}`,
      mark: `${thief} ${doing.stage}`,
      title: worded([nameOf(thief), placeName(view, doing.territory)], (rival, place) => ({
        en: `${rival} is stealing ${place} from you!`,
        pt: `${rival} está a roubar-te ${place}!`,
      })),
      body: THIEF[doing.stage],
      until: doing.deadline,
    };
  }
}

function* questions({ view, nameOf }: Told, team: Team): Generator<Concern> {
  const { shuffle } = view;
  const { chance, hand } = view.teams[team];
  if (shuffle?.chooser === team) {
    yield {
      tag: "shuffle",
      mark: shuffle.by,
      title: worded([nameOf(shuffle.by)], (rival) => ({
        en: `${rival} played Shuffle!`,
        pt: `${rival} jogou Baralhar!`,
      })),
      body: { en: "Choose the territory that stays.", pt: "Escolhe o território que fica." },
      until: shuffle.deadline,
    };
  }
  if (chance && hand?.includes("second-chance")) {
    yield {
      tag: "chance",
      mark: chance.territory,
      title: { en: "Second Chance?", pt: "Segunda Oportunidade?" },
      body: worded([placeName(view, chance.territory)], (place) => ({
        en: `Try ${place} again before the time runs out.`,
        pt: `Repete ${place} antes que o tempo acabe.`,
      })),
      until: chance.deadline,
    };
  }
}

function* clocks({ view }: Told, team: Team): Generator<Concern> {
  const { doing } = view.teams[team];
  if (view.pausedAt !== null) return;
  if (doing?.deadline) {
    yield {
      tag: "clock",
      mark: `${doing.territory} ${doing.secondChance}`,
      title: { en: "Your clock is running out", pt: "O teu tempo está a acabar" },
      body: worded([placeName(view, doing.territory)], (place) => ({
        en: `Less than a minute is left at ${place}.`,
        pt: `Falta menos de um minuto em ${place}.`,
      })),
      from: doing.deadline - CHALLENGE_WARNING_MS,
      until: doing.deadline,
    };
  }
  if (view.ending) return;
  const until = Math.min(view.endsAt, view.closesAt ?? Infinity);
  const title = { en: "The match ends within five minutes", pt: "A partida acaba em menos de cinco minutos" };
  yield { tag: "closing", mark: "", title, from: until - MATCH_WARNING_MS, until };
}

/** A host who has no seat judges as a referee does, by a command. */
function* claimsToJudge({ view, actions, nameOf, ...viewer }: Told): Generator<Concern> {
  const judgesAll = runsTheMatch(viewer) && view.options.judge === "referee";
  for (const { id, team, name, held, deadline } of view.claims) {
    const isAsked = actions.some((action) => action.type === "verdict" && action.claim === id);
    if (!isAsked && !(judgesAll && held === null)) continue;
    yield {
      tag: `claim:${id}`,
      mark: "",
      title: worded([nameOf(team), name], (rival, place) => ({
        en: `${rival} claims ${place}`,
        pt: `${rival} reclama ${place}`,
      })),
      body: { en: "The claim waits for your verdict.", pt: "O pedido aguarda o teu veredicto." },
      until: deadline,
    };
  }
}

const ENDED: Record<string, Text> = {
  shuffle: { en: "The Shuffle is over", pt: "O Baralhar já acabou" },
  chance: { en: "The Second Chance has passed", pt: "A Segunda Oportunidade já passou" },
  claim: { en: "That claim needs no verdict now", pt: "Esse pedido já não precisa de veredicto" },
  clock: { en: "Your challenge's clock has stopped", pt: "O relógio do teu desafio parou" },
  closing: { en: "The match's clock has changed", pt: "O relógio da partida mudou" },
};

export const notices: Notices<View, Action, LogEvent> = {
  concerns(told) {
    const teams = playing(told.view).filter((team) => told.seats.includes(team));
    const ofTeam = (team: Team): Concern[] => [
      ...clocks(told, team),
      ...questions(told, team),
      ...robberies(told, team),
    ];
    return [...claimsToJudge(told), ...teams.flatMap(ofTeam)];
  },

  over(tag, { view, seats }) {
    const [kind = "", id = ""] = tag.split(":");
    if (ENDED[kind]) return { title: ENDED[kind] };
    const territory = territoryIn(view, id);
    if (!territory) return { title: { en: "The Steal is over", pt: "O roubo acabou" } };
    const title = worded([placeName(view, id)], (place) =>
      seats.includes(territory.owner ?? "")
        ? { en: `${place} is still yours`, pt: `Ficaste com ${place}` }
        : { en: `You lost ${place}`, pt: `Perdeste ${place}` },
    );
    return { title };
  },

  news(event, { seats, view }) {
    if (event.type === "message" && playing(view).some((team) => seats.includes(team)))
      return { tag: "announcement", title: { en: "Announcement", pt: "Comunicado" }, body: event.text };
    if ((event.type !== "judged" && event.type !== "overturned") || !seats.includes(event.team)) return null;
    const title = worded([event.name], (place) =>
      event.success
        ? { en: `Claim accepted at ${place}`, pt: `Pedido aceite em ${place}` }
        : { en: `Claim rejected at ${place}`, pt: `Pedido recusado em ${place}` },
    );
    const changed = { en: "The verdict was overturned.", pt: "O veredicto foi alterado." };
    return { tag: `verdict:${event.claim}`, title, ...(event.type === "overturned" && { body: changed }) };
  },
};
