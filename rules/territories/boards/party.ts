import type { Territory } from "../board.ts";

export const PARTY: Territory[] = [
  {
    name: { en: "Rainbow Ridge", pt: "Serra do Arco-Íris" },
    challenge: {
      en: "In two minutes, line up six things: red, orange, yellow, green, blue and purple. Put them back afterwards.",
      pt: "Em dois minutos, alinhem seis coisas: vermelha, laranja, amarela, verde, azul e roxa. No fim, arrumem-nas.",
    },
    points: 1,
  },
  {
    name: { en: "Shoe Tower", pt: "Torre dos Sapatos" },
    challenge: {
      en: "Stack five shoes, one on top of another. The tower must stand alone for ten seconds.",
      pt: "Empilhem cinco sapatos, uns em cima dos outros. A torre tem de se aguentar sozinha dez segundos.",
    },
    points: 1,
  },
  {
    name: { en: "Silent Valley", pt: "Vale do Silêncio" },
    challenge: {
      en: "Without a word or a phone, and in one minute, each mime your own birthday until the others have it right.",
      pt: "Sem falar nem usar o telemóvel, cada um tem um minuto para mimar a data dos seus anos até os outros acertarem.",
    },
    points: 1,
  },
  {
    name: { en: "Paper Airport", pt: "Aeroporto de Papel" },
    challenge: {
      en: "Fold a paper plane and land it on a coat five paces away. The team has five throws.",
      pt: "Dobrem um avião de papel e façam-no aterrar num casaco a cinco passos. A equipa tem cinco lançamentos.",
    },
    points: 2,
  },
  {
    name: { en: "Humming Woods", pt: "Bosque do Trauteio" },
    challenge: {
      en: "One player hums songs with their mouth closed. The others name three in 90 seconds.",
      pt: "Um jogador trauteia canções de boca fechada. Os outros têm de acertar três em 90 segundos.",
    },
    points: 1,
  },
  {
    name: { en: "Statue Square", pt: "Praça das Estátuas" },
    challenge: {
      en: "Become a monument called “The Last Slice of Cake”. Hold it for 30 seconds with no laughing.",
      pt: "Transformem-se num monumento chamado «A Última Fatia de Bolo». Aguentem 30 segundos sem rir.",
    },
    points: 1,
  },
  {
    name: { en: "Clock Tower", pt: "Torre do Relógio" },
    challenge: {
      en: "Start a stopwatch and hide it. Shout “now” together when you think 45 seconds have passed. You may be four seconds out.",
      pt: "Liguem um cronómetro e escondam-no. Gritem «já» em coro quando acharem que passaram 45 segundos. Podem falhar por quatro.",
    },
    points: 2,
  },
  {
    name: { en: "Alphabet Market", pt: "Mercado do Alfabeto" },
    challenge: {
      en: "In two minutes, touch ten things whose names begin with A to J, in order. You may skip one letter.",
      pt: "Em dois minutos, toquem em dez coisas com nomes começados de A a J, por ordem. Podem saltar uma letra.",
    },
    points: 2,
  },
  {
    name: { en: "Telepathy Bridge", pt: "Ponte da Telepatia" },
    challenge: {
      en: "On three, two players each say a word. Then both say a word that links those two, and so on. Say the same word within eight rounds.",
      pt: "Aos três, dois jogadores dizem uma palavra cada. Depois dizem outra que ligue essas duas, e assim por diante. Têm oito rondas para dizer a mesma.",
    },
    points: 3,
  },
  {
    name: { en: "Blind Gallery", pt: "Galeria às Cegas" },
    challenge: {
      en: "One player draws animals with their eyes shut. The others name three in two minutes.",
      pt: "Um jogador desenha animais de olhos fechados. Os outros têm de acertar três em dois minutos.",
    },
    points: 1,
  },
  {
    name: { en: "Sock Stadium", pt: "Estádio da Meia" },
    challenge: {
      en: "Throw a rolled-up sock or a ball of paper into a bag three paces away, three times in a row. You have two minutes.",
      pt: "Acertem com uma meia enrolada ou uma bola de papel num saco a três passos, três vezes seguidas. Têm dois minutos.",
    },
    points: 1,
  },
  {
    name: { en: "Flamingo Lagoon", pt: "Lagoa dos Flamingos" },
    challenge: {
      en: "Stand on one leg, or sit with both arms up, and say the months backwards, one each in turn. A slip sends you back to December.",
      pt: "Num só pé, ou sentados de braços no ar, digam os meses de trás para a frente, um de cada vez. Quem se enganar leva todos de volta a dezembro.",
    },
    points: 1,
  },
  {
    name: { en: "Question Castle", pt: "Castelo das Perguntas" },
    challenge: {
      en: "Keep a conversation going for twelve lines, using only questions. No repeats, and no pause over three seconds.",
      pt: "Mantenham uma conversa de doze falas só com perguntas. Sem repetições, e sem pausas de mais de três segundos.",
    },
    points: 2,
  },
  {
    name: { en: "Memory Museum", pt: "Museu da Memória" },
    challenge: {
      en: "One player lays out twelve small things. The others look for 20 seconds, turn away, and name at least ten.",
      pt: "Um jogador dispõe doze objetos pequenos. Os outros olham 20 segundos, viram-se e dizem pelo menos dez.",
    },
    points: 2,
  },
  {
    name: { en: "Silent Cinema", pt: "Cinema Mudo" },
    challenge: {
      en: "One player acts out film titles, with no sound. The others name three in two minutes.",
      pt: "Um jogador mima títulos de filmes, sem fazer um som. Os outros têm de acertar três em dois minutos.",
    },
    points: 1,
  },
  {
    name: { en: "Counting Caves", pt: "Grutas da Contagem" },
    challenge: {
      en: "With eyes shut and no plan, count to fifteen, one voice at a time and never in a fixed order. Two voices together send you back to one.",
      pt: "De olhos fechados e sem combinar, contem até quinze, uma voz de cada vez e sem ordem fixa. Se dois falarem juntos, voltam ao um.",
    },
    points: 3,
  },
  {
    name: { en: "Anthem Hill", pt: "Monte do Hino" },
    challenge: {
      en: "Write your team a four-line anthem that rhymes, and sing it to the rivals, hand on heart.",
      pt: "Escrevam um hino da equipa com quatro versos que rimem e cantem-no aos adversários, de mão no peito.",
    },
    points: 1,
  },
  {
    name: { en: "Mirror Lake", pt: "Lago dos Espelhos" },
    challenge: {
      en: "Invent a dance of eight moves. Perform it twice in a row, all together, with nobody calling the steps.",
      pt: "Inventem uma dança de oito movimentos. Façam-na duas vezes seguidas, todos ao mesmo tempo, sem ninguém a ditar os passos.",
    },
    points: 2,
  },
  {
    name: { en: "Common Ground", pt: "Terreno Comum" },
    challenge: {
      en: "In two minutes, find five things that everyone on the team has done and that are not everyday things.",
      pt: "Em dois minutos, descubram cinco coisas que todos na equipa já fizeram e que não sejam coisas do dia a dia.",
    },
    points: 1,
  },
  {
    name: { en: "Bargain Bazaar", pt: "Feira da Pechincha" },
    challenge: {
      en: "Pick up the dullest thing in sight and sell it in a 30-second advert, with a slogan, a jingle and a delighted customer.",
      pt: "Peguem na coisa mais aborrecida que virem e vendam-na num anúncio de 30 segundos, com slogan, música e um cliente encantado.",
    },
    points: 1,
  },
];
