import type { texts } from "./texts.ts";

export default {
  replay: "Repetição",
  moment: "Momento da partida",
  setUp: "Preparação",
  end: "Fim",
  turn: (turn) => `Turno ${turn}`,
  position: (when, move, moves) => `${when}, jogada ${move} de ${moves}`,
  play: "Reproduzir",
  pause: "Pausar",
  back: "Recuar uma jogada",
  forward: "Avançar uma jogada",
  share: "Ligação para este momento",
  shareNote:
    "Quem a abrir vê a repetição a partir daqui. As cartas ocultas de uma equipa continuam ocultas para os outros.",
  playFromHere: "Jogar daqui",
  leave: "Sair da repetição",
} satisfies ReturnType<typeof texts>;
