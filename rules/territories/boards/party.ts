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
    drawing: "park",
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
    drawing: "park",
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
    drawing: "tent",
    challenge: {
      en: "In two minutes, touch ten things whose names begin with A to J, in order. You may skip one letter.",
      pt: "Em dois minutos, toquem em dez coisas com nomes começados de A a J, por ordem. Podem saltar uma letra.",
    },
    points: 2,
  },
  {
    name: { en: "Telepathy Bridge", pt: "Ponte da Telepatia" },
    drawing: "bridge",
    challenge: {
      en: "On three, two players each say a word. Then both say a word that links those two, and so on. Say the same word within eight rounds.",
      pt: "Aos três, dois jogadores dizem uma palavra cada. Depois dizem outra que ligue essas duas, e assim por diante. Têm oito rondas para dizer a mesma.",
    },
    points: 3,
  },
  {
    name: { en: "Blind Gallery", pt: "Galeria às Cegas" },
    drawing: "dome",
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
    drawing: "castle",
    challenge: {
      en: "Keep a conversation going for twelve lines, using only questions. No repeats, and no pause over three seconds.",
      pt: "Mantenham uma conversa de doze falas só com perguntas. Sem repetições, e sem pausas de mais de três segundos.",
    },
    points: 2,
  },
  {
    name: { en: "Memory Museum", pt: "Museu da Memória" },
    drawing: "dome",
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
    drawing: "tent",
    challenge: {
      en: "Pick up the dullest thing in sight and sell it in a 30-second advert, with a slogan, a jingle and a delighted customer.",
      pt: "Peguem na coisa mais aborrecida que virem e vendam-na num anúncio de 30 segundos, com slogan, música e um cliente encantado.",
    },
    points: 1,
  },
  {
    name: { en: "Whisper Pass", pt: "Passo do Sussurro" },
    challenge: {
      en: "One player writes a sentence of ten words and whispers it once to the next, and so on down the team. The last must say it word for word.",
      pt: "Um jogador escreve uma frase de dez palavras e segreda-a uma só vez ao seguinte, e assim até ao fim da equipa. O último tem de a dizer palavra por palavra.",
    },
    points: 1,
  },
  {
    name: { en: "Paper Viaduct", pt: "Viaduto de Papel" },
    drawing: "bridge",
    challenge: {
      en: "Fold one sheet of paper into a bridge between two shoes, a hand's length apart. It must carry a pen for ten seconds.",
      pt: "Dobrem uma folha de papel para fazer uma ponte entre dois sapatos, a um palmo um do outro. Tem de aguentar uma caneta dez segundos.",
    },
    points: 1,
  },
  {
    name: { en: "Serpent River", pt: "Rio da Serpente" },
    drawing: "bridge",
    challenge: {
      en: "Tear one sheet of paper into a single unbroken strip, longer than your tallest player. You have three minutes and two sheets.",
      pt: "Rasguem uma folha de papel numa só tira, sem a partir, mais comprida do que o jogador mais alto. Têm três minutos e duas folhas.",
    },
    points: 2,
  },
  {
    name: { en: "Buzzing Meadow", pt: "Prado do Zumbido" },
    drawing: "park",
    challenge: {
      en: "Count to 40 in turn, saying “buzz” for every number that has a 4 in it or divides by 4. A slip sends you back to one.",
      pt: "Contem até 40 à vez, dizendo «zum» em cada número que tenha um 4 ou seja múltiplo de 4. Quem se enganar leva todos de volta ao um.",
    },
    points: 2,
  },
  {
    name: { en: "Noah's Quay", pt: "Cais de Noé" },
    challenge: {
      en: "One player makes animal noises, with no gestures. The others name eight animals in a minute.",
      pt: "Um jogador imita vozes de animais, sem gestos. Os outros têm de acertar oito num minuto.",
    },
    points: 1,
  },
  {
    name: { en: "Neither Nor Inn", pt: "Estalagem Nem Sim Nem Não" },
    drawing: "house",
    challenge: {
      en: "One player answers the others' quick questions for a minute without “yes”, “no” or a nod. The team has three tries.",
      pt: "Um jogador responde durante um minuto às perguntas rápidas dos outros sem dizer «sim» nem «não», e sem acenar. A equipa tem três tentativas.",
    },
    points: 1,
  },
  {
    name: { en: "Thunder Plain", pt: "Planície do Trovão" },
    challenge: {
      en: "Make a storm with your hands and feet only: drizzle, rain, downpour, thunder, and back to silence. Change together, with nobody calling it.",
      pt: "Façam uma tempestade só com as mãos e os pés: chuvisco, chuva, carga de água, trovão, e de novo silêncio. Mudem juntos, sem ninguém mandar.",
    },
    points: 1,
  },
  {
    name: { en: "Detective's Alley", pt: "Beco do Detetive" },
    challenge: {
      en: "One player studies the others and turns away. They change five things about how they look. The detective finds four in a minute.",
      pt: "Um jogador observa os outros e vira costas. Eles mudam cinco coisas no seu aspeto. O detetive tem de descobrir quatro num minuto.",
    },
    points: 1,
  },
  {
    name: { en: "Smugglers' Cove", pt: "Enseada dos Contrabandistas" },
    challenge: {
      en: "Hide six small, blunt things under a coat. One player, who has not seen them, names five by touch alone.",
      pt: "Escondam seis objetos pequenos, que não piquem nem cortem, debaixo de um casaco. Um jogador que não os viu identifica cinco só pelo tato.",
    },
    points: 1,
  },
  {
    name: { en: "Windmill Heights", pt: "Alto dos Moinhos" },
    drawing: "windmill",
    challenge: {
      en: "Keep a ball of paper in the air for twelve taps, with open hands and away from anything breakable. Nobody taps it twice running.",
      pt: "Mantenham uma bola de papel no ar durante doze toques, de mão aberta e longe do que se possa partir. Ninguém dá dois toques seguidos.",
    },
    points: 2,
  },
  {
    name: { en: "Surveyor's Field", pt: "Campo do Agrimensor" },
    challenge: {
      en: "By eye alone, put two things exactly ten shoe lengths apart. Then measure, heel to toe. You may be half a shoe out, and have two tries.",
      pt: "A olho, ponham duas coisas a exatamente dez pés uma da outra. Depois meçam, pé ante pé. Podem falhar por meio pé, e têm duas tentativas.",
    },
    points: 2,
  },
  {
    name: { en: "Rhyme Mill", pt: "Azenha das Rimas" },
    drawing: "windmill",
    challenge: {
      en: "Pick a word and find ten rhymes for it, one each in turn, with no pause over five seconds.",
      pt: "Escolham uma palavra e encontrem-lhe dez rimas, um de cada vez, sem pausas de mais de cinco segundos.",
    },
    points: 1,
  },
  {
    name: { en: "Architect's Island", pt: "Ilha do Arquiteto" },
    challenge: {
      en: "One player secretly draws six shapes, then describes the drawing with hands behind their back. Another must draw all six in the right places, unseen.",
      pt: "Um jogador desenha seis formas em segredo e descreve o desenho, de mãos atrás das costas. Outro, sem o ver, tem de desenhar as seis nos sítios certos.",
    },
    points: 2,
  },
  {
    name: { en: "Slow Motion Arena", pt: "Arena da Câmara Lenta" },
    challenge: {
      en: "Replay a winning goal in slow motion, with no ball: the pass, the shot and the celebration. It must last 30 seconds, and nobody stops moving.",
      pt: "Repitam um golo da vitória em câmara lenta, sem bola: o passe, o remate e os festejos. Tem de durar 30 segundos, e ninguém pode parar.",
    },
    points: 1,
  },
  {
    name: { en: "Storyteller's Camp", pt: "Acampamento das Histórias" },
    drawing: "tent",
    challenge: {
      en: "Tell a story in twelve sentences, one each in turn. The first begins with A, the next with B, and so on. You may skip K.",
      pt: "Contem uma história em doze frases, uma de cada vez. A primeira começa por A, a seguinte por B, e assim por diante. Podem saltar o K.",
    },
    points: 2,
  },
  {
    name: { en: "Drummers' Peak", pt: "Pico dos Tambores" },
    challenge: {
      en: "One player claps the rhythm of well-known songs, with no tune and no words. The others name two in three minutes.",
      pt: "Um jogador bate com palmas o ritmo de canções conhecidas, sem melodia nem letra. Os outros têm de acertar duas em três minutos.",
    },
    points: 3,
  },
];
