import type { texts } from "./texts.ts";

const territories = (count: number): string => `${count} ${count === 1 ? "território" : "territórios"}`;

export default {
  title: "Confirma o que foi lido",
  found: (count: number, pinned: number): string => `${territories(count)}, ${pinned} no mapa`,
  errors: (count: number): string => (count === 1 ? "1 coisa a corrigir" : `${count} coisas a corrigir`),
  warnings: (count: number): string => (count === 1 ? "1 coisa a confirmar" : `${count} coisas a confirmar`),
  clean: "Foi tudo lido.",
  refused: "Não é possível usar este ficheiro",
  columns: "O que é cada coluna",
  column: (name: string): string => `Coluna ${name}`,
  sheet: "Folha",
  headings: "Cabeçalhos",
  row: (number: number): string => `Na linha ${number}`,
  noHeadings: "Não tem",
  roles: {
    name: "Nome",
    challenge: "Desafio",
    points: "Pontos",
    answers: "Respostas",
    lat: "Latitude",
    lon: "Longitude",
    position: "Posição",
    address: "Morada",
    choices: "Opções",
    tries: "Tentativas",
    hint: "Dica",
    hintMinutes: "Custo da dica",
    picture: "Imagem",
    pictureOnTile: "Imagem no cartão",
    drawing: "Desenho do cartão",
    photo: "Foto obrigatória",
    qr: "Código QR",
  },
  unused: "Não usar",
  confirm: "As colunas estão certas",
  list: "Territórios lidos",
  points: (count: number): string => `${count} ${count === 1 ? "ponto" : "pontos"}`,
  needsPin: "Sem marcador",
  replaces: (name: string): string =>
    `Isto substitui o teu rascunho «${name}». Podes recuperá-lo com Anular, no editor.`,
  use: "Usar este tabuleiro",
  edit: "Editar primeiro",
  fix: "Corrigir no editor",
  tries: (count: number): string => (count === 1 ? "1 tentativa" : `${count} tentativas`),
  photo: "Com foto",
  noPhoto: "Sem foto",
  qr: "Ler um código QR",
  hint: (minutes?: number): string =>
    minutes === undefined
      ? "Dica, ao custo habitual:"
      : minutes === 0
        ? "Dica grátis:"
        : `Dica, por ${minutes.toLocaleString("pt-PT", { maximumFractionDigits: 2 })} min:`,
  answers: "Resposta, que as equipas não veem:",
  brokenPicture: "Esta imagem não abriu. Confirma a ligação.",
  include: (name: string): string => `Incluir ${name}`,
  unnamed: (number: number): string => `N.º ${number}`,
  leftOut: { hidden: "Oculta na folha", skipped: "Não é um local", chosen: "De fora" },
  leftOutCount: (count: number): string => `${count} de fora`,
  layers: "Camadas a incluir",
  realAnswer: ["É a resposta", "Não há resposta"],
  thousands: ["Milhares", "Casas decimais"],
} satisfies ReturnType<typeof texts>;
