import type { texts } from "./texts.ts";

export default {
  amend: {
    title: "Editar o território",
    fields: {
      name: "Nome",
      challenge: "Desafio",
      answers: "Respostas aceites, uma por linha",
      newAnswers: "Novas respostas, uma por linha. Deixa vazio para manter as atuais, que quem joga não vê",
      choices: "Opções, uma por linha",
      hint: "Pista",
      address: "Morada",
      pin: "Marcador: coordenadas ou ligação de um mapa",
    },
    here: "Pôr o marcador onde estou",
    qr: "As equipas têm de ler o cartaz",
    effect: "As equipas veem logo a alteração. As respostas já dadas mantêm o veredicto, que podes inverter.",
    save: "Guardar",
    sending: "A enviar…",
    faults: {
      empty: "O nome e o desafio não podem ficar vazios.",
      pin: "Não foi possível ler o marcador. Escreve-o como 38.7139, -9.1394, ou cola a ligação de um mapa que tenha coordenadas.",
      unfair:
        "As opções têm de ser todas diferentes, e as respostas aceites têm de indicar pelo menos uma, mas não todas.",
      noPosition: "Não foi possível encontrar a tua posição.",
      refused: "Não ficou guardado. Confirma que nenhuma resposta ou opção tem mais de 120 caracteres.",
    },
  },
  bonus: {
    title: "Dar ou tirar pontos",
    team: "Equipa",
    choose: "Escolher…",
    ways: { give: "Dar", take: "Tirar" },
    points: "Pontos",
    reason: "Motivo, que todos leem",
    send: { give: "Dar os pontos", take: "Tirar os pontos" },
    noTeam: "Escolhe uma equipa.",
    badPoints: (most) => `Os pontos são um número inteiro de 1 a ${most}.`,
    noReason: "Escreve o motivo.",
  },
} satisfies ReturnType<typeof texts>;
