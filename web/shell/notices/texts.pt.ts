import type { texts } from "./texts.ts";

export default {
  notify: "Avisar-me",
  stop: "Deixar de me avisar",
  offer: "Queres um aviso quando a partida precisar de ti?",
  decline: "Não quero",
  on: "Vais receber um aviso quando precisarem de ti, mesmo com esta página fechada.",
  onlyInTab: "Só recebes avisos de uma partida enquanto o separador dela estiver aberto. O push não funciona aqui.",
  off: "Este dispositivo deixa de receber avisos, de todas as partidas.",
  blocked: "O navegador não permitiu as notificações deste site. Permite-as nas definições e volta a pedir.",
  install: {
    title: "Adiciona ao ecrã principal",
    why: (site) => `Um iPhone ou iPad só mostra avisos de ${site} depois de o adicionares ao ecrã principal.`,
    how: "Mostra-me como",
    needs: "É preciso o iOS 16.4 ou mais recente.",
  },
} satisfies ReturnType<typeof texts>;
