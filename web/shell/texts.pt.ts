import errors from "./errors.pt.ts";
import type { texts } from "./texts.ts";

export default {
  saveSeats: "Guardar os meus lugares",
  home: (site: string) => `${site}: página inicial`,
  close: "Fechar",
  cancel: "Cancelar",
  copy: "Copiar",
  copied: "Copiado.",
  copyByHand: "O texto está selecionado. Copia-o daí.",
  defaultName: "Jogador",
  partMissing: "Parte da página ainda não carregou. Esta página continua a tentar.",
  loading: "A carregar…",
  stillTrying: "Esta página continua a tentar.",
  trouble: {
    offline: { sign: "Sem ligação", why: "O servidor não respondeu. Verifica a tua ligação." },
    quota: { sign: "Quota gasta", why: "Este site gastou a quota diária do alojamento, que renova à meia-noite UTC." },
    server: { sign: "Sem servidor", why: "O servidor está ocupado ou com problemas. A tua ligação está boa." },
    "error-page": {
      sign: "Site em baixo",
      why: "O servidor está com problemas, ou gastou a quota diária do alojamento.",
    },
    bug: { sign: "Erro nosso", why: "O servidor encontrou um erro nosso, que ficou registado." },
  },
  outbox: {
    label: "Por enviar",
    unnamed: "A tua jogada",
    waiting: "À espera de envio",
    lapsed: "Não contou",
    late: "Por confirmar",
    lateWhy: "Esperou mais de um minuto, e a situação pode ter mudado.",
    sendAnyway: "Enviar",
    discard: "Não enviar",
    dismiss: "OK",
  },
  nameNeeded: "Escreve um nome que os outros consigam ler.",
  nameTooLong: (most) => `Usa um nome mais curto: no máximo ${most} caracteres.`,
  deadLink: "Este link não leva a lado nenhum",
  deadLinkWhy: "A partida pode ter expirado ou sido apagada, ou perdeu-se um pedaço do link pelo caminho.",
  startAnother: "Começar uma nova partida",
  errors,
} satisfies ReturnType<typeof texts>;
