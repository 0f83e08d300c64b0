import type { Judge } from "../../../rules/territories/types.ts";
import { inWords } from "./minutes.ts";
import { house, implied, printed } from "./origins.ts";
import type { texts } from "./texts.ts";

const JUDGING: Record<Judge, string> = {
  honour: "vale a tua palavra",
  rival: "avalia o adversário",
  referee: "avalia um árbitro",
};

export default {
  title: "Como se joga Territórios",
  lead: "Duas a doze equipas correm por uma cidade, um campus ou uma festa e conquistam lugares, com um desafio em cada um. Jogam todos ao mesmo tempo, no telemóvel, e ganha quem tiver mais pontos.",
  steps: [
    ["Escolhe um território", "Aponta a um que não tenha dono e vai até lá."],
    ["Faz o desafio", "Só o lês quando começares."],
    ["Fica com ele", "Pontuas, recebes um trunfo e aparece um novo território."],
  ],
  organise: "Organizar um jogo",
  back: "Voltar à partida",
  ofMatch: (board) => `Estas são as regras e os números da tua partida, em «${board}».`,
  usual: "Os números abaixo são os habituais e podem não ser os da tua partida.",
  sources: "De onde vem cada regra",
  sourcesNote:
    "Do livro de regras do jogo só temos a página dos trunfos. O resto é nosso, e o organizador pode mudar todos os números.",
  origins: { printed: "Original", implied: "Implícita", house: "Regra da casa" },
  meanings: {
    printed: "está nessa página",
    implied: "decorre dessa página",
    house: "a nossa forma de tapar uma lacuna",
  },
  trumpsTitle: "Os quatro trunfos",
  copies: (number) => (number > 0 ? `${number} no baralho` : "Não entra nesta partida"),
  rules: (options, chosen) => ({
    setUp: {
      title: "Preparação",
      rules: [
        chosen && options.teams > 2 && house(`Jogam ${options.teams} equipas, cada uma com a sua cor e a sua forma.`),
        house("Um tabuleiro tem de 3 a 200 territórios, cada um com nome, desafio e pontos."),
        implied(
          "Um território está escondido, neutro (aberto a todas as equipas) ou conquistado. Um conquistado pode estar bloqueado.",
        ),
        house(
          `A partida começa com ${options.open} ${options.open === 1 ? "território neutro" : "territórios neutros"}, ao acaso, e cada equipa com ${options.startingCards} ${options.startingCards === 1 ? "trunfo" : "trunfos"}. Quando o baralho acaba, os descartes formam o novo baralho.`,
        ),
        house("Só a tua equipa vê os teus trunfos. Todos veem quantos tens, os que jogas e o que andas a fazer."),
      ],
    },
    conquering: {
      title: "Conquistar",
      rules: [
        implied("Uma equipa faz uma coisa de cada vez: está parada, a caminho ou a fazer um desafio."),
        house(
          "A caminho, podes mudar de ideias sem custo. Lês o desafio quando o começas, e todos o podem ler quando o território tiver dono.",
        ),
        implied(
          "Supera o desafio e o território é teu, desbloqueado. Recebes um trunfo e revela-se um território escondido.",
        ),
        house(`Tens ${inWords(options.challengeMinutes)}. Desistir ou deixar acabar o tempo é falhar.`),
        house(
          `Se falhares, o território fica-te vedado durante ${inWords(options.barMinutes)}, enquanto for neutro. ${options.teams > 2 ? "Quando todas as equipas em jogo lá tiverem falhado, volta a abrir para todas" : "Se o adversário também lá falhar, volta a abrir para os dois"}.`,
        ),
        house(
          "As equipas podem ir ao mesmo território. A primeira a conseguir fica com ele, e quem mais o tentava só perde tempo.",
        ),
      ],
    },
    judging: {
      title: "Quem avalia",
      rules: [
        house(
          "Alguns desafios pedem uma resposta escrita, ou uma de várias opções. Tens uma só tentativa, a não ser que o desafio dê mais. Numa resposta escrita não contam maiúsculas, acentos, espaços, pontuação nem um artigo no início, nem uma gralha numa resposta de oito letras ou mais sem algarismos.",
        ),
        house(
          "Num número contam o sinal, a vírgula e o traço de fração: 1,5 não é 15. Os separadores de milhares não contam.",
        ),
        house(
          `Nos outros desafios ${chosen ? JUDGING[options.judge] : "vale a tua palavra, ou avalia o adversário ou um árbitro"}.`,
        ),
        (!chosen || options.judge !== "honour") &&
          house(
            "O teu relógio para enquanto o pedido espera pelo veredicto. Os pedidos sobre um território decidem-se pela ordem em que foram feitos.",
          ),
        (!chosen || options.moveOn) &&
          house(
            `${chosen ? "Enquanto" : "Com árbitro, podes seguir caminho: enquanto"} o teu pedido espera, podes escolher o próximo território e ir andando. Não começas nada antes do veredicto, e a caminhada não te tira a Segunda Oportunidade.`,
          ),
        (!chosen || options.judge === "rival") &&
          house(`Se o adversário não avaliar em ${inWords(options.verdictMinutes)}, o pedido é aceite.`),
        !chosen &&
          house(
            "O organizador pode pedir uma fotografia, ou que o telemóvel confirme a chegada. Podes sempre avançar sem isso, e quem avalia fica a saber.",
          ),
        options.arrivalMetres > 0 &&
          house(
            `O telemóvel confirma que estás a menos de ${options.arrivalMetres} metros do local. Podes avançar sem isso, e quem avalia fica a saber.`,
          ),
        options.photos && house("Cada pedido leva uma fotografia. Podes avançar sem ela, e quem avalia fica a saber."),
        house("Um território pode pedir uma fotografia, ou dispensá-la, seja qual for a regra do resto da partida."),
        house(
          "Onde um território tem código QR, começas por ler o cartaz com a câmara do telemóvel, ou por escrever o código que está por baixo. Quem rouba também o lê, mas a Segunda Oportunidade não pede nova leitura.",
        ),
        house(
          "Um desafio pode ter uma imagem, e uma pista. A pista custa tempo do relógio do desafio, mas nunca o último décimo. A tua equipa paga uma vez e fica com ela.",
        ),
        house(
          "O organizador pode dar ou tirar pontos de bónus, com um motivo que todos leem, e pode corrigir o texto, as respostas e o marcador de um território.",
        ),
        house(
          "O organizador pode dar ou inverter um veredicto e retirar um território, mesmo depois do fim. Todos ficam a saber, e o resultado acompanha.",
        ),
      ],
    },
    trumps: {
      shield: [
        printed(
          "Serve apenas nos teus territórios, nunca num neutro nem num do adversário. Depois vai para os descartes.",
        ),
        printed(
          "Se o adversário estiver a tentar roubar esse território, o roubo falha ali mesmo e a carta dele vai para os descartes.",
        ),
        house(
          "Joga-o esteja a tua equipa a fazer o que estiver. Chega tarde se o ladrão já tiver dado o desafio como superado.",
        ),
      ],
      steal: [
        printed(
          "Nunca sobre um território neutro, teu ou bloqueado. Vais até lá e fazes o mesmo desafio que o dono fez.",
        ),
        printed(
          "Se falhares, o dono fica com ele. Em qualquer caso a carta é gasta, não recebes trunfo e nada se revela.",
        ),
        implied(
          "Um território que resiste a um roubo continua desbloqueado. As equipas podem estar a roubar territórios diferentes ao mesmo tempo.",
        ),
        house(
          "Não se joga durante um desafio ou outro roubo teu. Substitui o teu destino, e voltar para trás é falhar.",
        ),
      ],
      "second-chance": [
        printed(
          "Só logo a seguir a falhares à primeira, e nunca depois de um roubo falhado. Vai para os descartes no fim da repetição.",
        ),
        printed("Se falhares outra vez, ficas sem o território: não há terceira tentativa."),
        house(
          `«Logo a seguir» quer dizer em ${inWords(options.secondChanceMinutes)}, antes de partires ou jogares outro trunfo, e com o território ainda neutro. Esse tempo não corre durante um Baralhar.`,
        ),
        house("Voltar a um território que deixou de te estar vedado conta como primeira tentativa."),
      ],
      shuffle: [
        printed(
          "Os novos saem à sorte de entre os que nunca foram revelados, e qualquer equipa os pode conquistar. Os que têm dono não mudam.",
        ),
        options.teams > 2
          ? house(
              "Não se joga com a tua equipa a meio de um desafio num território neutro. Os desafios das outras não impedem.",
            )
          : printed(
              "Não se joga com uma equipa a meio de um desafio num território neutro. Ir a caminho não impede: quem ficar sem destino escolhe outro.",
            ),
        printed(
          "Se os escondidos não chegarem, trocam-se só os que der. Com um único território neutro, a carta gasta-se sem efeito.",
        ),
        house("Sem territórios escondidos também não tem efeito, e sem neutros não se pode jogar."),
        house(
          `Enquanto o adversário escolhe, ${options.teams > 2 ? "o jogo continua, mas ninguém joga outro Baralhar" : "ninguém começa um desafio neutro nem joga Baralhar"}. Ao fim de ${inWords(options.shuffleMinutes)}, escolhe a sorte.`,
        ),
        house(
          "Os territórios substituídos ficam de parte. As conquistas trazem-nos de volta quando já não houver escondidos.",
        ),
      ],
    },
    manyTeams: {
      title: "De três a doze equipas",
      rules: [
        house("As regras originais são para duas equipas. Com mais, valem estas em tudo o que for diferente."),
        !chosen &&
          house(
            "Há mais três territórios neutros do que equipas, e um baralho por cada duas equipas, arredondando para cima. Vale a tua palavra ou avalia um árbitro, porque nenhum adversário é imparcial.",
          ),
        !chosen && house("Um território vedado volta a abrir quando todas as equipas em jogo lá tiverem falhado."),
        house(
          "O Roubo serve contra qualquer equipa, mas cada território tem um ladrão de cada vez: um segundo Roubo é recusado e fica na tua mão. Se o dono mudar durante o teu roubo, este acaba e a carta volta para ti.",
        ),
        !chosen &&
          house(
            "Só o teu próprio desafio num território neutro te impede de jogar Baralhar, e só há um Baralhar à espera de cada vez.",
          ),
        house(
          "No Baralhar, o adversário com menos pontos escolhe o território que fica; em caso de empate, o primeiro a seguir a ti na ordem das equipas. Ninguém espera pela resposta. Ficam também os territórios neutros com um desafio ou um pedido a decorrer.",
        ),
        house(
          "Uma equipa que desista, ou que o organizador retire, fica em último. Os territórios continuam a ser dela, e podem ser roubados. A partida acaba quando só restar uma equipa.",
        ),
        house("As equipas classificam-se por pontos e depois por territórios bloqueados. Se não, partilham o lugar."),
      ],
    },
    end: {
      title: "O fim",
      rules: [
        house(
          `A partida acaba ao fim de ${inWords(options.minutes)}, quando o organizador a termina, ou ${inWords(options.closingMinutes)} depois de cair o último território neutro. Neste último caso, um roubo em curso pode ir até ao fim.`,
        ),
        house(
          "Com todos os territórios bloqueados, acaba logo. Os pedidos feitos a tempo são avaliados primeiro; os desafios a meio não contam.",
        ),
        house(
          "Ganha quem tiver mais pontos e, em caso de empate, mais territórios bloqueados. Se não, a vitória é partilhada.",
        ),
        house("O organizador pode dar ou tirar tempo, ou fazer uma pausa, que para todos os relógios."),
      ],
    },
  }),
} satisfies ReturnType<typeof texts>;
