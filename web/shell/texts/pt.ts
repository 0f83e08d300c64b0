import type en from "./en.ts";
import errors from "./errors.pt.ts";

export default {
  home: "Página inicial do Bandeira",
  close: "Fechar",
  cancel: "Cancelar",
  copy: "Copiar",
  copied: "Copiado.",
  copyByHand: "O texto está selecionado. Copia-o daí.",
  defaultName: "Jogador",
  noAnswer: "O servidor não respondeu. Verifica a tua ligação.",
  partMissing: "Parte da página não carregou. Verifica a ligação e recarrega.",
  deadLink: "Este link não leva a lado nenhum",
  deadLinkWhy: "A partida pode ter expirado ou sido apagada, ou perdeu-se um pedaço do link pelo caminho.",
  startAnother: "Começar uma nova partida",
  errors,
} satisfies typeof en;
