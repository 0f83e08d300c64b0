import type { Judge, Options } from "../../../../rules/territories/types.ts";
import { inWords } from "../../rules/minutes.ts";
import type { texts } from "./texts.ts";

const JUDGING: Record<Judge, string> = {
  honour: "A tua equipa diz se conseguiu, sob palavra de honra.",
  rival: "A outra equipa dá o veredicto sobre cada sucesso.",
  referee: "O árbitro dá o veredicto sobre cada sucesso.",
};

export default {
  title: "Imprimir o material",
  about:
    "Os códigos das equipas, as regras, uma lista de locais só para ti, e um cartaz para cada local com código QR.",
  aboutEvent:
    "As regras, uma lista de locais só para ti, e um cartaz para cada local com código QR. Os mesmos cartazes servem para todas as mesas.",
  print: "Imprimir",
  back: "Voltar à partida",
  backToEvent: "Voltar ao evento",
  withChallenges: "Incluir os desafios",
  withAnswers: "Incluir as respostas",
  hostOnly: "Só o organizador pode imprimir o material. Abre esta página no navegador que criou a partida.",
  organise: "Organizar um jogo",
  local:
    "Estes códigos só apontam para este computador. Abre o site pelo endereço de rede antes de imprimir, para que os telemóveis lá cheguem.",
  game: "Territórios",
  scan: "Toda a equipa lê este código. Não é preciso aplicação nem conta.",
  secret: "Guarda-o para a tua equipa: quem o tiver vê os teus trunfos e joga por ti.",
  noCode: "Esta equipa ainda não tem ligação privada. Cria-a na sala de espera e volta a imprimir.",
  code: (team: string): string => `Código QR de ${team}`,
  rules: "Como se joga",
  goal: ({ teams, minutes }: Options): string =>
    `${teams > 2 ? teams : "Duas"} equipas correm para conquistar territórios, ao mesmo tempo e sem turnos. Ao fim de ${inWords(minutes)} ganha quem tiver mais pontos e, em caso de empate, mais territórios bloqueados.`,
  conquering: "Conquistar",
  steps: (options: Options): string[] => [
    `Escolhe no telemóvel um território neutro e vai até lá. No início há ${options.open}, abertos a todas as equipas.`,
    `Começa o desafio${options.arrivalMetres > 0 ? `, a menos de ${options.arrivalMetres} metros do local` : ""}. Tens ${inWords(options.challengeMinutes)}.`,
    `${JUDGING[options.judge]}${options.moveOn ? " Enquanto esperas, podes seguir para o próximo território." : ""}${options.photos ? " Junta uma fotografia a cada sucesso." : ""} As respostas escritas são avaliadas pelo jogo, e só tens uma tentativa, a não ser que o desafio dê mais.`,
    "Se conseguires primeiro, o território é teu. Tiras um trunfo, e é revelado um novo território.",
    `Se falhares ou desistires, não podes lá voltar durante ${inWords(options.barMinutes)}, ou até ${options.teams > 2 ? "todas as equipas lá falharem" : "a outra equipa falhar também"}.`,
  ],
  trumps: "Trunfos",
  ending: "O fim",
  end: ({ closingMinutes }: Options): string =>
    `A partida também acaba ${inWords(closingMinutes)} depois de ser conquistado o último território neutro. Os desafios por acabar não contam.`,
  safety:
    "Nenhum território vale uma queda: atenção ao trânsito, não te separes da equipa e respeita quem está à tua volta.",
  places: "Os locais",
  private: "Para o organizador e para o árbitro. As equipas descobrem os territórios à medida que jogam.",
  territory: "Território",
  challenge: "Desafio",
  points: "Pontos",
  answers: "Respostas",
  choices: "Opções",
  hint: "Pista",
  poster: "Cartaz",
  someCodes: "Alguns desafios começam quando lês o cartaz do local com a câmara do telemóvel.",
  someHints: "Alguns desafios têm uma pista, que custa tempo do seu relógio.",
  scanHere: "Lê isto com a câmara do telemóvel para começar o desafio.",
  orType: "Ou escreve este código no jogo:",
  leaveIt: "Este cartaz faz parte de um jogo. Por favor, deixa-o aqui.",
} satisfies ReturnType<typeof texts>;
