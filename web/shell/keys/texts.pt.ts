import type { texts } from "./texts.ts";

export default {
  host: "organizador",
  follower: (name) => `acompanhante de ${name}`,
  someone: "outro jogador",
  linkIsFor: (name) => `Este link é de ${name}`,
  youAre: (name) => `Neste dispositivo estás como ${name}.`,
  switchBack: "Se mudares, vais ver os segredos de outra pessoa. Podes voltar atrás quando quiseres.",
  stay: (name) => `Continuar como ${name}`,
  switchTo: (name) => `Mudar para ${name}`,
  wrongLink: "Este link privado não funciona",
  wrongLinkWhy: "Pode ter ficado cortado pelo caminho, ou ter sido substituído por outro. Pede-o outra vez.",
  removed: "Já não tens o teu lugar",
  removedFrom: (seats) => `O organizador tirou-te do lugar ${seats}.`,
  maySit: "Podes ocupar um lugar livre, ou ficar a assistir.",
  mayWatch: "Podes ficar a assistir. Para voltares a jogar, pede um novo link ao organizador.",
  revoked: "O teu link privado já não funciona",
  tableGone: "Esta partida já não existe. A página do evento diz o que se segue.",
  backToEvent: "Voltar ao evento",
  understood: "OK",
} satisfies ReturnType<typeof texts>;
