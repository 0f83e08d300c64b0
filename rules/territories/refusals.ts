import type { Text } from "../game.ts";

/** Why an action or a command is refused. The screen shows the same sentences beside a trump that cannot be played. */
export const REFUSALS = {
  "match-over": { en: "The match is over.", pt: "A partida já terminou." },
  "match-ending": {
    en: "Play has stopped; the result is waiting for the last attempts.",
    pt: "O jogo parou; o resultado aguarda as últimas tentativas.",
  },
  paused: { en: "The match is paused.", pt: "A partida está em pausa." },
  "not-a-team": { en: "Only a team can do that.", pt: "Só uma equipa pode fazer isso." },
  "unknown-team": { en: "That team is not in this match.", pt: "Essa equipa não está nesta partida." },
  "team-out": { en: "That team has left the match.", pt: "Essa equipa já saiu da partida." },
  "unknown-territory": { en: "That territory is not in play.", pt: "Esse território não está em jogo." },
  "not-neutral": { en: "That territory already has an owner.", pt: "Esse território já tem dono." },
  barred: {
    en: "Your team failed there and must wait before trying again.",
    pt: "A tua equipa falhou aí e tem de esperar para voltar a tentar.",
  },
  "challenge-under-way": { en: "Your team is doing a challenge.", pt: "A tua equipa está a fazer um desafio." },
  "steal-under-way": {
    en: "Your team must finish its steal or give it up first.",
    pt: "A tua equipa tem de acabar o roubo ou desistir dele primeiro.",
  },
  "claim-waiting": { en: "Your team is waiting for a verdict.", pt: "A tua equipa aguarda um veredicto." },
  "nothing-to-cancel": { en: "Your team has nothing to cancel.", pt: "A tua equipa não tem nada para cancelar." },
  "not-travelling": { en: "Your team has no destination.", pt: "A tua equipa não tem destino." },
  "other-territory": {
    en: "Your team has moved on to another territory.",
    pt: "A tua equipa já passou a outro território.",
  },
  "no-challenge": { en: "Your team is not doing a challenge.", pt: "A tua equipa não está a fazer um desafio." },
  "answer-required": { en: "This challenge takes a typed answer.", pt: "Este desafio pede uma resposta escrita." },
  "report-required": { en: "This challenge takes no typed answer.", pt: "Este desafio não tem resposta escrita." },
  "empty-answer": { en: "The answer is empty.", pt: "A resposta está vazia." },
  "unknown-claim": { en: "There is no such claim.", pt: "Esse pedido não existe." },
  "not-the-judge": { en: "That claim is not yours to judge.", pt: "Não te cabe avaliar esse pedido." },
  "already-judged": { en: "That claim has been decided.", pt: "Esse pedido já foi decidido." },
  "card-not-held": { en: "Your team does not hold that trump.", pt: "A tua equipa não tem esse trunfo." },
  "territory-required": { en: "That trump is played on a territory.", pt: "Esse trunfo joga-se sobre um território." },
  "shield-no-target": {
    en: "Your team owns no unlocked territory.",
    pt: "A tua equipa não tem territórios por bloquear.",
  },
  "shield-on-neutral": {
    en: "Shield cannot be played on a neutral territory.",
    pt: "O Escudo não se joga num território neutro.",
  },
  "shield-on-rival": {
    en: "Shield cannot be played on a rival territory.",
    pt: "O Escudo não se joga num território adversário.",
  },
  "shield-on-locked": { en: "That territory is already locked.", pt: "Esse território já está bloqueado." },
  "shield-after-claim": {
    en: "The steal has been claimed, and only its verdict can stop it.",
    pt: "O roubo já foi dado como feito, e só o veredicto o pode travar.",
  },
  "steal-no-target": {
    en: "No rival owns an unlocked territory.",
    pt: "Nenhuma equipa adversária tem territórios desbloqueados.",
  },
  "steal-on-neutral": { en: "A neutral territory cannot be stolen.", pt: "Não se rouba um território neutro." },
  "steal-on-own": { en: "That territory is already yours.", pt: "Esse território já é da tua equipa." },
  "steal-on-locked": { en: "A locked territory cannot be stolen.", pt: "Não se rouba um território bloqueado." },
  "steal-on-contested": {
    en: "Another team is already stealing that territory.",
    pt: "Já há outra equipa a roubar esse território.",
  },
  "steal-during-challenge": {
    en: "Steal cannot be played during a challenge of yours.",
    pt: "O Roubo não se joga durante um desafio da tua equipa.",
  },
  "steal-during-steal": { en: "Your team is already stealing.", pt: "A tua equipa já está a roubar." },
  "second-chance-no-failure": {
    en: "Second Chance is played right after failing at a neutral territory.",
    pt: "A Segunda Oportunidade joga-se logo após falhar num território neutro.",
  },
  "second-chance-after-steal": {
    en: "Second Chance cannot repeat a steal.",
    pt: "A Segunda Oportunidade não repete um roubo.",
  },
  "second-chance-after-second-attempt": {
    en: "Second Chance cannot follow a failed second attempt.",
    pt: "A Segunda Oportunidade não se joga depois de falhar a segunda tentativa.",
  },
  "second-chance-too-late": {
    en: "The moment has passed: it is played right after the failure.",
    pt: "O momento já passou: joga-se logo após falhar.",
  },
  "second-chance-not-neutral": {
    en: "The territory where you failed is no longer open.",
    pt: "O território onde falhaste já não está disponível.",
  },
  "second-chance-elsewhere": {
    en: "Second Chance repeats the challenge you failed, and no other.",
    pt: "A Segunda Oportunidade só repete o desafio que falhaste.",
  },
  "shuffle-during-challenge": {
    en: "Shuffle must wait until the challenge on a neutral territory is over.",
    pt: "O Baralhar tem de esperar que acabe o desafio no território neutro.",
  },
  "shuffle-no-neutral": {
    en: "There is no neutral territory to shuffle.",
    pt: "Não há territórios neutros para baralhar.",
  },
  "shuffle-pending": { en: "A Shuffle is waiting for its answer.", pt: "Há um Baralhar à espera de resposta." },
  "no-shuffle": {
    en: "No Shuffle is waiting for your answer.",
    pt: "Não há nenhum Baralhar à espera da tua resposta.",
  },
  "already-paused": { en: "The match is already paused.", pt: "A partida já está em pausa." },
  "not-paused": { en: "The match is not paused.", pt: "A partida não está em pausa." },
  "too-little-time": {
    en: "There is not that much time left; end the match instead.",
    pt: "Já não resta tanto tempo; termina antes a partida.",
  },
  "cannot-overturn": {
    en: "The territory has changed since that verdict; correct its owner instead.",
    pt: "O território mudou desde esse veredicto; corrige antes o dono.",
  },
  "neutral-cannot-lock": {
    en: "A neutral territory cannot be locked.",
    pt: "Um território neutro não pode ser bloqueado.",
  },
  "nothing-to-correct": { en: "The territory already stands that way.", pt: "O território já está assim." },
  "not-finished": { en: "The gallery opens after the match.", pt: "A galeria só abre depois da partida." },
} as const satisfies Record<string, Text>;

export type Code = keyof typeof REFUSALS;
