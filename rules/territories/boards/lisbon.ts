import type { Territory } from "../board.ts";

/** Places up a hill are worth more. */
export const LISBON: Territory[] = [
  {
    name: "Praça do Comércio",
    challenge: {
      en: "Find the elephant at the foot of the king's statue. Then build one out of your whole team, trunk included, and hold it for ten seconds.",
      pt: "Encontrem o elefante aos pés da estátua do rei. Depois formem um com a equipa toda, tromba incluída, e aguentem dez segundos.",
    },
    points: 1,
    lat: 38.7076,
    lon: -9.1365,
  },
  {
    name: "Cais das Colunas",
    challenge: {
      en: "Stay on the top step, well clear of the wet stone. Pick a boat or a gull and give it a full minute of live sports commentary, passing the word every ten seconds.",
      pt: "Fiquem no degrau de cima, longe da pedra molhada. Escolham um barco ou uma gaivota e façam um minuto de relato desportivo, passando a palavra de dez em dez segundos.",
    },
    points: 1,
    lat: 38.7067,
    lon: -9.1359,
  },
  {
    name: "Rua Augusta",
    challenge: {
      en: "With the arch behind you, spell LISBOA with the first letters of six different shop signs, in order.",
      pt: "De costas para o arco, escrevam LISBOA com as iniciais de seis letreiros de lojas diferentes, por ordem.",
    },
    points: 1,
    lat: 38.7092,
    lon: -9.1372,
  },
  {
    name: "Rossio",
    challenge: {
      en: "The paving is a sea. Row from a fountain to the column in an invisible boat, every oar in time. If anyone loses the stroke, start again.",
      pt: "A calçada é um mar. Remem de uma fonte até à coluna num barco invisível, com os remos todos a compasso. Se alguém perder o ritmo, recomecem.",
    },
    points: 1,
    lat: 38.7139,
    lon: -9.1394,
  },
  {
    name: "Praça da Figueira",
    challenge: {
      en: "This was once a market. Make up a street seller's cry for figs, four lines that rhyme, and call it out together.",
      pt: "Aqui já houve um mercado. Inventem um pregão para vender figos, com quatro versos que rimem, e apregoem-no em coro.",
    },
    points: 1,
    lat: 38.7137,
    lon: -9.1378,
  },
  {
    name: "Restauradores",
    challenge: {
      en: "One player looks at the obelisk for 30 seconds and turns away. The others ask five questions about what is on it. Four right answers win.",
      pt: "Um jogador olha para o obelisco durante 30 segundos e vira-se. Os outros fazem cinco perguntas sobre o que lá está. Ganham com quatro respostas certas.",
    },
    points: 1,
    lat: 38.7158,
    lon: -9.1416,
  },
  {
    name: { en: "Santa Justa Lift", pt: "Elevador de Santa Justa" },
    challenge: {
      en: "From the street, each guess the lift's height in metres, in secret. Then look it up. The team's average must be within ten metres.",
      pt: "Da rua, cada um estima em segredo a altura do elevador, em metros. Depois confirmem. A média da equipa não pode falhar por mais de dez metros.",
    },
    points: 1,
    lat: 38.7121,
    lon: -9.1393,
  },
  {
    name: "Largo do Carmo",
    challenge: {
      en: "The church here has no roof. Make it a new one: form a pointed arch with your arms, and send every player through it, swapping places as you go.",
      pt: "A igreja deste largo não tem teto. Façam-lhe um novo: formem um arco em ogiva com os braços e passem todos por baixo, trocando de lugar à vez.",
    },
    points: 2,
    lat: 38.712,
    lon: -9.1408,
  },
  {
    name: "Largo do Chiado",
    challenge: {
      en: "Find the bronze poet at his café table. Write him a four-line poem, a different hand for each line, and read it to him.",
      pt: "Encontrem o poeta de bronze à mesa do café. Escrevam-lhe uma quadra, mudando de autor a cada verso, e leiam-lha.",
    },
    points: 1,
    lat: 38.7106,
    lon: -9.1422,
  },
  {
    name: "Praça Luís de Camões",
    challenge: {
      en: "Tell the epic of your walk so far in exactly twenty words, one word each in turn. It needs a storm and a monster.",
      pt: "Contem a epopeia do vosso passeio em exatamente vinte palavras, uma de cada vez, à roda. Tem de haver uma tempestade e um monstro.",
    },
    points: 1,
    lat: 38.7106,
    lon: -9.1434,
  },
  {
    name: "Miradouro de São Pedro de Alcântara",
    drawing: "park",
    challenge: {
      en: "Draw the castle across the valley in two minutes, on paper or a phone. Everyone adds a part, and nobody lifts the pen during theirs.",
      pt: "Desenhem o castelo do outro lado do vale em dois minutos, em papel ou no telemóvel. Cada um faz uma parte, sem levantar a caneta.",
    },
    points: 3,
    lat: 38.7152,
    lon: -9.1443,
  },
  {
    name: "Miradouro de Santa Catarina",
    challenge: {
      en: "Find the stone giant Adamastor. Copy his face, all at once, and hold it for twenty seconds. If anyone laughs, start again: you have three tries.",
      pt: "Encontrem o gigante Adamastor. Imitem-lhe a cara, todos ao mesmo tempo, durante vinte segundos. Se alguém se rir, recomecem: têm três tentativas.",
    },
    points: 2,
    lat: 38.7095,
    lon: -9.1476,
  },
  {
    name: "Praça do Município",
    challenge: {
      en: "Elect a mayor. They give a 30-second speech with three absurd promises, and may not say “I” or “Lisbon”.",
      pt: "Elejam um presidente da câmara. Tem 30 segundos para fazer três promessas absurdas, sem dizer «eu» nem «Lisboa».",
    },
    points: 1,
    lat: 38.7081,
    lon: -9.1391,
  },
  {
    name: "Ribeira das Naus",
    challenge: {
      en: "Ships were built here. Fold a boat from a receipt or any scrap of paper, name it and make a launching speech. Take it with you: it never touches the river.",
      pt: "Aqui construíam-se naus. Dobrem um barco com um talão ou outro papel, deem-lhe um nome e façam o discurso de batismo. Levem-no convosco: não vai ao rio.",
    },
    points: 1,
    lat: 38.7061,
    lon: -9.1408,
  },
  {
    name: { en: "Lisbon Cathedral", pt: "Sé de Lisboa" },
    challenge: {
      en: "From the pavement, find the rose window. Then find seven other round things, no two alike, without taking a step.",
      pt: "Do passeio, encontrem a rosácea. Depois descubram outras sete coisas redondas, todas diferentes, sem dar um passo.",
    },
    points: 2,
    lat: 38.7099,
    lon: -9.1335,
  },
  {
    name: "Casa dos Bicos",
    drawing: "house",
    challenge: {
      en: "Have the spikes on the front counted twice, by two players who do not confer: the bottom three rows are enough. The counts may differ by five at most.",
      pt: "Dois jogadores contam, sem falar um com o outro, os bicos das três filas de baixo da fachada. As contagens não podem diferir em mais de cinco.",
    },
    points: 1,
    lat: 38.709,
    lon: -9.1327,
  },
  {
    name: "Miradouro de Santa Luzia",
    challenge: {
      en: "Find a scene painted on tiles and stage it as a living picture, with a part for everyone.",
      pt: "Encontrem uma cena pintada em azulejo e recriem-na num quadro vivo, com um papel para cada um.",
    },
    points: 2,
    lat: 38.7117,
    lon: -9.1302,
  },
  {
    name: "Portas do Sol",
    challenge: {
      en: "One player picks something in the view and describes it without pointing or naming a colour. The others find it. Do three in three minutes.",
      pt: "Um jogador escolhe uma coisa na paisagem e descreve-a sem apontar nem dizer cores. Os outros têm de a encontrar. Acertem três em três minutos.",
    },
    points: 3,
    lat: 38.7125,
    lon: -9.1303,
  },
  {
    name: "Largo do Chafariz de Dentro",
    challenge: {
      en: "You are at the door of Alfama. Sing, softly, a four-line fado of your own about a territory that got away. Someone plays the air guitar.",
      pt: "Estão à porta de Alfama. Cantem, baixinho, um fado vosso de quatro versos sobre um território que vos fugiu. Alguém acompanha à guitarra imaginária.",
    },
    points: 2,
    lat: 38.7113,
    lon: -9.1278,
  },
  {
    name: "Martim Moniz",
    challenge: {
      en: "The whole world meets in this square. Say “good afternoon” in eight languages, with no phone. You may politely ask for help.",
      pt: "Nesta praça cruza-se o mundo inteiro. Digam «boa tarde» em oito línguas, sem telemóvel. Podem pedir ajuda, com bons modos.",
    },
    points: 1,
    lat: 38.7159,
    lon: -9.1364,
  },
  {
    name: { en: "Rossio Station", pt: "Estação do Rossio" },
    challenge: {
      en: "Find the two doorways shaped like horseshoes. Clear of them, become a train, and announce five stops, each beginning with the last letter of the one before.",
      pt: "Encontrem as duas portas em ferradura. Sem as tapar, formem um comboio e anunciem cinco paragens, cada uma começada pela última letra da anterior.",
    },
    points: 1,
    lat: 38.7143,
    lon: -9.1406,
  },
  {
    name: "Largo de São Carlos",
    challenge: {
      en: "This is the opera house. Ask the way to the station, and get an answer, entirely in song. Everyone sings a line, and it ends with a bow.",
      pt: "Este é o teatro de ópera. Perguntem o caminho para a estação, e respondam, sempre a cantar. Cada um canta uma frase, e no fim há vénia.",
    },
    points: 1,
    lat: 38.7096,
    lon: -9.1417,
  },
  {
    name: "Largo Trindade Coelho",
    challenge: {
      en: "Find the bronze lottery seller. Two players stand back to back and, on three, each show one to five fingers. Draw the same number twice in ten goes.",
      pt: "Encontrem o cauteleiro de bronze. Dois jogadores, de costas um para o outro, mostram aos três de um a cinco dedos. Tirem o mesmo número duas vezes em dez tentativas.",
    },
    points: 2,
    lat: 38.7132,
    lon: -9.1433,
  },
  {
    name: "Mercado da Ribeira",
    challenge: {
      en: "Outside the market, say “I went to the Ribeira and bought…” in turn, each repeating the list and adding one thing. Reach twelve without a slip.",
      pt: "À porta do mercado, digam à vez «fui à Ribeira e comprei…», repetindo a lista e juntando uma coisa. Cheguem às doze sem se enganarem.",
    },
    points: 1,
    lat: 38.7068,
    lon: -9.1457,
  },
  {
    name: "Praça de São Paulo",
    challenge: {
      en: "The church has two towers, so ring two bells. Half of you say “ding” on every second beat, and the rest “dong” on every third. Keep it up for 24 beats.",
      pt: "A igreja tem duas torres, por isso toquem dois sinos. Metade diz «dlim» de dois em dois tempos, e os outros «dlão» de três em três. Aguentem 24 tempos.",
    },
    points: 1,
    lat: 38.7078,
    lon: -9.1446,
  },
  {
    name: "Cais do Sodré",
    challenge: {
      en: "In the garden by the station, well back from the water, name a captain. Obey ten quick orders of “port”, “starboard” and “duck” with nobody going the wrong way.",
      pt: "No jardim ao lado da estação, longe da água, escolham um capitão. Cumpram dez ordens rápidas de «bombordo», «estibordo» e «baixar» sem ninguém se enganar.",
    },
    points: 1,
    lat: 38.7057,
    lon: -9.1432,
  },
  {
    name: { en: "Sul e Sueste Ferry Station", pt: "Estação Sul e Sueste" },
    challenge: {
      en: "Its name is two compass points. In front of it, shut your eyes, turn round once on the spot, and point south-east. A phone's compass must find you all between south and east.",
      pt: "O nome são dois rumos. Em frente à estação, fechem os olhos, deem uma volta no lugar e apontem para sueste. Pela bússola do telemóvel, têm de ficar todos entre sul e este.",
    },
    points: 1,
    lat: 38.707,
    lon: -9.1333,
  },
  {
    name: "Praça da Alegria",
    drawing: "park",
    challenge: {
      en: "This is Joy Square. One player keeps a straight face, and the others have a minute to get a laugh, with no touching and no words.",
      pt: "Façam jus ao nome da praça. Um jogador fica muito sério, e os outros têm um minuto para o fazer rir, sem lhe tocar e sem falar.",
    },
    points: 2,
    lat: 38.7183,
    lon: -9.1452,
  },
  {
    name: "Largo do Intendente",
    challenge: {
      en: "Find a house front covered in painted tiles. Look for a minute, turn your backs, and name eight things that are painted on it.",
      pt: "Encontrem uma fachada coberta de azulejos pintados. Olhem durante um minuto, virem costas e digam oito coisas que lá estão pintadas.",
    },
    points: 2,
    lat: 38.7212,
    lon: -9.1352,
  },
  {
    name: "Largo da Severa",
    drawing: "house",
    challenge: {
      en: "A famous fado singer lived here, and people still do. Mouth well-known songs without a sound, until the others have named two. You have three minutes.",
      pt: "Aqui morou uma fadista famosa, e ainda cá mora gente. Cantem músicas conhecidas só com os lábios, sem som, até os outros acertarem duas. Têm três minutos.",
    },
    points: 1,
    lat: 38.7162,
    lon: -9.1349,
  },
  {
    name: "Largo de São Cristóvão",
    challenge: {
      en: "Saint Christopher looks after travellers. Plan a trip through ten countries, one each in turn, where each borders the last. No phones.",
      pt: "São Cristóvão protege os viajantes. Planeiem uma viagem por dez países, um de cada vez, em que cada um faça fronteira com o anterior. Sem telemóveis.",
    },
    points: 2,
    lat: 38.7127,
    lon: -9.1357,
  },
  {
    name: { en: "Castle Gate", pt: "Arco do Castelo" },
    drawing: "castle",
    challenge: {
      en: "Stay outside: you need no ticket. One player guards the gate and thinks of an animal as the password. The others find it in twenty questions, answered yes or no.",
      pt: "Fiquem cá fora: não é preciso bilhete. Um jogador guarda a porta e pensa num animal, que é a senha. Os outros descobrem-no em vinte perguntas de sim ou não.",
    },
    points: 3,
    lat: 38.7122,
    lon: -9.1328,
  },
  {
    name: { en: "Roman Theatre", pt: "Teatro Romano" },
    challenge: {
      en: "On the pavement by the ruins, stage a tragedy in 30 seconds. It needs an emperor, a prophecy and a chorus that speaks as one.",
      pt: "No passeio junto às ruínas, representem uma tragédia em 30 segundos. Tem de haver um imperador, uma profecia e um coro que fale a uma só voz.",
    },
    points: 2,
    lat: 38.7105,
    lon: -9.1323,
  },
  {
    name: "Largo de São Miguel",
    drawing: "house",
    challenge: {
      en: "In June, Alfama marches for Saint Anthony. Invent a march of eight steps, hands on hips, and dance it twice, all in time.",
      pt: "Em junho, Alfama marcha pelo Santo António. Inventem uma marcha de oito passos, de mãos na anca, e dancem-na duas vezes, todos a compasso.",
    },
    points: 2,
    lat: 38.711,
    lon: -9.1292,
  },
  {
    name: "São Vicente de Fora",
    challenge: {
      en: "Two ravens guarded Saint Vincent's boat, and they are on the city's arms. From the foot of the steps, name fifteen other birds in a minute, in turn and with no repeats.",
      pt: "Dois corvos guardaram a barca de São Vicente, e estão no brasão da cidade. Ao fundo da escadaria, digam outras quinze aves num minuto, à vez e sem repetir.",
    },
    points: 3,
    lat: 38.7147,
    lon: -9.1284,
  },
  {
    name: "Miradouro da Graça",
    challenge: {
      en: "From behind the railing, find the castle, the river and the red bridge. Then give tomorrow's weather forecast for each, in rhyme.",
      pt: "Sem se debruçarem, encontrem o castelo, o rio e a ponte vermelha. Depois façam a previsão do tempo de amanhã para cada um, em rima.",
    },
    points: 3,
    lat: 38.7163,
    lon: -9.1316,
  },
];
