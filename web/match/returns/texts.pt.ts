import type { texts } from "./texts.ts";

export default {
  who: "Quem eras? O organizador ou um colega de equipa pode deixar-te voltar.",
  saved: "Tenho os meus lugares guardados",
  waiting: (name) => `Pediste para voltar como ${name}. Diz este número ao organizador ou a um colega de equipa:`,
  mayClose: "Podes fechar isto. O pedido dura um dia.",
  withdraw: "Retirar o pedido",
  refused: "Não te deixaram entrar. Pede o teu link ao organizador.",
  asks: (name, code) => `Alguém pede para voltar como ${name}. Confirma que o ecrã dessa pessoa mostra ${code}.`,
  letIn: "Deixar entrar",
  turnAway: "Recusar",
} satisfies ReturnType<typeof texts>;
