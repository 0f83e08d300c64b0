import type { texts } from "./texts.ts";

export default {
  startsIn: "Começa dentro de",
  starting: "A começar…",
  calendar: "Juntar ao calendário",
  place: "Ponto de encontro",
  map: "Ver no mapa",
  phone: "Telefone do organizador",
  call: (phone) => `Ligar ao organizador: ${phone}`,
  form: {
    start: "Começar sozinha em",
    zone: (zone) => `No teu fuso horário, ${zone}. Cada pessoa vê a hora no seu.`,
    halfATime: "Indica o dia e a hora.",
    clear: "Limpar",
    bots: "Bots nos lugares vazios",
    placeHint: "Uma morada, ou um link para um mapa",
    text: "O que devem saber as equipas?",
    readers: (open) =>
      open
        ? "O resto aparece a quem ocupar um lugar, e não a quem só assiste."
        : "O resto é para as equipas e os árbitros. O link para assistir não o mostra.",
    badPhone: "Indica um só número, em algarismos, como +351 210 000 000.",
    tooLong: (most) => `Encurta isto para ${most} caracteres.`,
    save: "Guardar",
  },
  rename: {
    title: (name) => `Mudar o nome de ${name}`,
    name: "Nome",
    how: "Os links e os códigos impressos continuam a funcionar.",
  },
  early: {
    title: "Começar já?",
    question: (when) => `O início está marcado para ${when}. Uma partida que começou não pode voltar à espera.`,
    start: "Começar já",
    wait: "Esperar",
  },
} satisfies ReturnType<typeof texts>;
