import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { FILE_LIMITS } from "./limits.ts";

const { fewestTerritories: fewest, mostTerritories: most } = BOARD_LIMITS;

/** These stop a board from being made until the organiser has dealt with them. */
export const ERRORS = {
  empty: { en: "The file is empty.", pt: "O ficheiro está vazio." },
  "too-big": {
    en: "The file is larger than the limit of 5 MB.",
    pt: "O ficheiro ultrapassa o limite de 5 MB.",
  },
  "too-big-unzipped": {
    en: "Once unzipped, the file is larger than the limit of 5 MB. Save it without pictures or other sheets.",
    pt: "Depois de descomprimido, o ficheiro ultrapassa o limite de 5 MB. Guarda-o sem imagens nem outras folhas.",
  },
  "too-many-files": {
    en: `The archive holds more than ${FILE_LIMITS.entries} files.`,
    pt: `O arquivo tem mais de ${FILE_LIMITS.entries} ficheiros.`,
  },
  "too-many": {
    en: `The file lists more than ${most} territories, which is the limit of a board.`,
    pt: `O ficheiro tem mais de ${most} territórios, que é o limite de um tabuleiro.`,
  },
  "too-few": {
    en: `A board needs at least ${fewest} territories, and the file has {0}.`,
    pt: `Um tabuleiro precisa de pelo menos ${fewest} territórios, e o ficheiro tem {0}.`,
  },
  "too-wide": {
    en: `The table has more than ${FILE_LIMITS.columns} columns, or cells very far from the rest. Copy the list to a new sheet.`,
    pt: `A tabela tem mais de ${FILE_LIMITS.columns} colunas, ou células muito afastadas. Copia a lista para uma folha nova.`,
  },
  "too-intricate": {
    en: `The map has more than the limit of ${FILE_LIMITS.tags} XML tags, or ${FILE_LIMITS.namespaces} namespaces. Export only the layer with the places.`,
    pt: `O mapa ultrapassa o limite de ${FILE_LIMITS.tags} etiquetas XML, ou de ${FILE_LIMITS.namespaces} espaços de nomes. Exporta só a camada com os locais.`,
  },
  "too-heavy": {
    en: `The board takes more than the limit of ${BOARD_LIMITS.bytes / 1000} KB. Shorten its challenges or outlines.`,
    pt: `O tabuleiro ultrapassa o limite de ${BOARD_LIMITS.bytes / 1000} KB. Encurta os desafios ou os contornos.`,
  },
  "unknown-format": {
    en: "This is not a CSV, TSV, xlsx, KML, KMZ, GPX or GeoJSON file. Save it as one of those, or copy its cells and paste them.",
    pt: "Isto não é um ficheiro CSV, TSV, xlsx, KML, KMZ, GPX ou GeoJSON. Guarda-o num desses formatos, ou copia as células e cola-as.",
  },
  "old-excel": {
    en: "This is an old Excel file (.xls), or one with a password. Save it as .xlsx or CSV, with no password.",
    pt: "Isto é um ficheiro antigo do Excel (.xls), ou tem palavra-passe. Guarda-o como .xlsx ou CSV, sem palavra-passe.",
  },
  damaged: {
    en: "The {0} file is damaged or cut short ({1}). Export it again.",
    pt: "O ficheiro {0} está danificado ou incompleto ({1}). Exporta-o outra vez.",
  },
  "link-only": {
    en: "This is only a link to a map or sheet, and holds no places. Download the file itself: in My Maps, export to KML/KMZ without “Keep data up to date”.",
    pt: "Isto é só uma ligação para um mapa ou folha, e não tem locais. Transfere o próprio ficheiro: no My Maps, exporta para KML/KMZ sem a opção de manter os dados atualizados.",
  },
  "no-such-sheet": { en: "There is no sheet called “{0}”.", pt: "Não há nenhuma folha chamada «{0}»." },
  "no-such-column": { en: "There is no column “{0}”.", pt: "Não há nenhuma coluna «{0}»." },
  "no-headings": {
    en: "No headings such as “name” and “challenge” were found. Add them, or say which column is which.",
    pt: "Não há cabeçalhos como «nome» e «desafio». Acrescenta-os, ou indica o que é cada coluna.",
  },
  "which-name": {
    en: "Say which column holds the names. The columns are {0}.",
    pt: "Indica a coluna dos nomes. As colunas são {0}.",
  },
  "which-challenge": {
    en: "Say which column holds the challenges: {0}.",
    pt: "Indica a coluna dos desafios: {0}.",
  },
  "twin-columns": {
    en: "Columns {0} seem to hold the same thing, but differ. Say which one to use.",
    pt: "As colunas {0} parecem ter a mesma coisa, mas diferem. Indica qual queres usar.",
  },
  "lone-axis": {
    en: "Column {0} is half of a position: both a latitude and a longitude column are needed.",
    pt: "A coluna {0} é metade de uma posição: é preciso uma coluna de latitude e outra de longitude.",
  },
  quotes: {
    en: 'A quotation mark is out of place or never closed. Inside a quoted cell, write each one twice ("").',
    pt: 'Há aspas fora do sítio ou por fechar. Dentro de uma célula entre aspas, escreve-as a dobrar ("").',
  },
  "extra-cells": {
    en: "There are more cells than headings, ending in “{0}”. Put quotes around any text or number that holds the separator.",
    pt: "Há mais células do que cabeçalhos, a acabar em «{0}». Põe entre aspas os textos ou números que tenham o separador.",
  },
  "too-long": {
    en: "“{0}” is longer than the limit of {1} characters.",
    pt: "«{0}» ultrapassa o limite de {1} caracteres.",
  },
  "bad-points": {
    en: `Points must be a whole number from 1 to ${BOARD_LIMITS.points}, not “{0}”.`,
    pt: `Os pontos têm de ser um número inteiro de 1 a ${BOARD_LIMITS.points}, e não «{0}».`,
  },
  "too-many-answers": {
    en: `There are more than ${BOARD_LIMITS.answers} answers.`,
    pt: `Há mais de ${BOARD_LIMITS.answers} respostas.`,
  },
  "real-answer": {
    en: "Is “{0}” the answer that teams must give, or does it mean that there is none?",
    pt: "«{0}» é a resposta que as equipas têm de dar, ou quer dizer que não há resposta?",
  },
  thousands: {
    en: "Are points written like “{0}” in thousands, or do they have three decimals?",
    pt: "Os pontos escritos como «{0}» são milhares, ou têm três casas decimais?",
  },
  "cell-error": {
    en: "A cell holds the error {0}. A picture placed in a cell does that too: give it as a link.",
    pt: "Uma célula tem o erro {0}. Uma imagem posta numa célula também o causa: indica-a por uma ligação.",
  },
  "no-result": {
    en: "The formula “{0}” was saved without its result. Open the file in a spreadsheet and save it again.",
    pt: "A fórmula «{0}» foi guardada sem o resultado. Abre o ficheiro numa folha de cálculo e guarda-o outra vez.",
  },
  "not-yes-no": { en: "Under “{0}”, write yes or no, not “{1}”.", pt: "Em «{0}», escreve sim ou não, e não «{1}»." },
  "bad-tries": {
    en: `Tries must be a whole number from 1 to ${BOARD_LIMITS.tries}, not “{0}”.`,
    pt: `As tentativas têm de ser um número inteiro de 1 a ${BOARD_LIMITS.tries}, e não «{0}».`,
  },
  "bad-minutes": {
    en: `A hint costs time, from 0 to ${BOARD_LIMITS.hintMinutes} minutes, and “{0}” cannot be read as that.`,
    pt: `Uma dica custa tempo, de 0 a ${BOARD_LIMITS.hintMinutes} minutos, e não é possível ler «{0}» assim.`,
  },
  "bad-picture": {
    en: "“{0}” is not a picture that teams can load. Give a link that starts with https://, or add the picture in the editor.",
    pt: "«{0}» não é uma imagem que as equipas possam abrir. Indica uma ligação começada por https://, ou junta a imagem no editor.",
  },
  "not-a-picture-link": {
    en: "“{0}” is not a link that teams can load. A picture's link starts with https:// and has no spaces.",
    pt: "«{0}» não é uma ligação que as equipas possam abrir. A de uma imagem começa por https:// e não tem espaços.",
  },
  "choice-count": {
    en: `A question has ${BOARD_LIMITS.fewestChoices} to ${BOARD_LIMITS.mostChoices} options, and this one has {0}. Put | between them.`,
    pt: `Uma pergunta tem de ${BOARD_LIMITS.fewestChoices} a ${BOARD_LIMITS.mostChoices} opções, e esta tem {0}. Separa-as com |.`,
  },
  "unfair-choices": {
    en: "The options “{0}” must all differ, and the answer (“{1}”) must name at least one of them but not all.",
    pt: "As opções «{0}» têm de ser todas diferentes, e a resposta («{1}») tem de indicar pelo menos uma, mas não todas.",
  },
  "bad-position": {
    en: "“{0}” cannot be read as a latitude and longitude. Write them like 38.7139, -9.1394.",
    pt: "Não é possível ler «{0}» como latitude e longitude. Escreve-as assim: 38.7139, -9.1394.",
  },
  "no-place-in-link": {
    en: "The link {0} holds no coordinates. Open it and copy the full address, or place the pin on the map.",
    pt: "A ligação {0} não tem coordenadas. Abre-a e copia o endereço completo, ou põe o marcador no mapa.",
  },
  "half-position": {
    en: "“{0}” is half of a position: the latitude or the longitude is missing.",
    pt: "«{0}» é metade de uma posição: falta a latitude ou a longitude.",
  },
  "out-of-range": {
    en: "{0} is out of range: a latitude is from -90 to 90 degrees, and a longitude from -180 to 180 (WGS 84).",
    pt: "{0} está fora dos limites: a latitude vai de -90 a 90 graus, e a longitude de -180 a 180 (WGS 84).",
  },
  swapped: {
    en: "The latitude and longitude look swapped in {0}.",
    pt: "A latitude e a longitude parecem trocadas em {0}.",
  },
} as const;

/** These say what was assumed or left out. */
export const WARNINGS = {
  "rare-encoding": {
    en: "The text was read as {0}. If its accents look wrong, save it as “CSV UTF-8”.",
    pt: "O texto foi lido como {0}. Se os acentos estiverem errados, guarda-o como «CSV UTF-8».",
  },
  garbled: {
    en: "Some accents seem to have been garbled before the file was saved: “{0}”.",
    pt: "Alguns acentos parecem ter-se estragado antes de o ficheiro ser guardado: «{0}».",
  },
  "other-sheets": {
    en: "Only the sheet “{0}” was read, and not {1}.",
    pt: "Só foi lida a folha «{0}», e não {1}.",
  },
  "linked-layers": {
    en: "Some layers are only links to other maps, and were not read.",
    pt: "Algumas camadas são só ligações para outros mapas, e não foram lidas.",
  },
  "guessed-columns": {
    en: "Going by their contents, these columns were read as: {0}. Check them.",
    pt: "Pelo conteúdo, estas colunas foram lidas assim: {0}. Confirma-as.",
  },
  "unused-columns": { en: "Columns not used: {0}.", pt: "Colunas não usadas: {0}." },
  skipped: {
    en: "Left out, as it looks like a note, a heading or a total: “{0}”.",
    pt: "Ficou de fora, por parecer uma nota, um título ou um total: «{0}».",
  },
  hidden: {
    en: "Left out, as it is hidden in the sheet: “{0}”.",
    pt: "Ficou de fora, por estar oculta na folha: «{0}».",
  },
  "two-heading-rows": {
    en: "Rows {0} and {1} were read together as the headings.",
    pt: "As linhas {0} e {1} foram lidas em conjunto como cabeçalhos.",
  },
  "read-as-list": {
    en: "This was read as a list: a name, then its challenge after a dash, a colon or a new line. Check each one.",
    pt: "Isto foi lido como uma lista: um nome e, depois de um traço, de dois pontos ou na linha seguinte, o desafio. Confirma cada um.",
  },
  lifted: {
    en: "“{0}” was taken out of the description, and read as a column.",
    pt: "«{0}» saiu da descrição, e foi lido como uma coluna.",
  },
  rejoined: {
    en: "It has commas outside quotes. They were taken to be part of “{0}”.",
    pt: "Tem vírgulas fora de aspas. Foram lidas como parte de «{0}».",
  },
  "gives-away": {
    en: "The challenge contains its own answer, “{0}”. Teams will read it.",
    pt: "O desafio contém a própria resposta, «{0}». As equipas vão lê-la.",
  },
  "answer-to-come": {
    en: "The answer is still “{0}”, so it has none, and people will judge it.",
    pt: "A resposta ainda é «{0}», por isso fica sem resposta, e é avaliado por pessoas.",
  },
  "no-points": {
    en: "These have no points, so each is worth 1: no. {0}.",
    pt: "Estes não têm pontos, por isso valem 1: n.º {0}.",
  },
  "local-date": {
    en: "The date was read as {0}, with the day first.",
    pt: "A data foi lida como {0}, com o dia primeiro.",
  },
  "split-choices": { en: "Its options were taken to be: {0}.", pt: "As opções foram separadas assim: {0}." },
  "more-pictures": {
    en: "It has several pictures. Only the first was kept.",
    pt: "Tem várias imagens. Ficou só a primeira.",
  },
  "picture-page": {
    en: "{0} looks like a page that shows a picture, which teams would not see. Copy the address of the picture itself.",
    pt: "{0} parece ser uma página com uma imagem, que as equipas não iam ver. Copia o endereço da própria imagem.",
  },
  "unknown-drawing": {
    en: "There is no drawing called “{0}”, so its tile has a plain one.",
    pt: "Não há nenhum desenho chamado «{0}», por isso o cartão fica com um neutro.",
  },
  "pasted-pictures": {
    en: "Pictures and charts placed on the sheet were not read. Give pictures as links, or add them in the editor.",
    pt: "As imagens e os gráficos postos sobre a folha não foram lidos. Indica as imagens por ligações, ou junta-as no editor.",
  },
  comments: { en: "The comments on cells were not read.", pt: "Os comentários das células não foram lidos." },
  overlays: { en: "Pictures laid over the map were not read.", pt: "As imagens sobrepostas ao mapa não foram lidas." },
  shortened: {
    en: "“{0}” was cut to the limit of {1} characters.",
    pt: "«{0}» foi cortado no limite de {1} caracteres.",
  },
  "short-plus-code": {
    en: "“{0}” is a short plus code, so it needs a pin. A full code has eight characters before the +.",
    pt: "«{0}» é um plus code curto, por isso precisa de um marcador. Um código completo tem oito caracteres antes do +.",
  },
  "no-name": { en: "It has no name, so it is called “{0}”.", pt: "Não tem nome, por isso ficou «{0}»." },
  "no-challenge": {
    en: "It has no challenge, so it was given “{0}”",
    pt: "Não tem desafio, por isso ficou com «{0}»",
  },
  "no-challenges": {
    en: "The file has no challenges, so every territory was given “{0}”",
    pt: "O ficheiro não tem desafios, por isso todos os territórios ficaram com «{0}»",
  },
  "same-name": {
    en: "The name is a duplicate of that of no. {0}. Both were kept.",
    pt: "O nome repete o do n.º {0}. Ficaram os dois.",
  },
  "lost-markup": {
    en: "Only its text was kept, and not the pictures or links in it.",
    pt: "Ficou só o texto, sem as imagens nem as ligações que tinha.",
  },
  "spare-separator": {
    en: "It has more separators than the other rows. Check that no text was split between columns.",
    pt: "Tem mais separadores do que as outras linhas. Confirma que nenhum texto ficou partido entre colunas.",
  },
  "one-answer": {
    en: "“{0}” was read as one answer. To accept several, put | between them.",
    pt: "«{0}» foi lido como uma só resposta. Para aceitar várias, separa-as com |.",
  },
  "needs-pin": { en: "It has no coordinates, and needs a pin.", pt: "Não tem coordenadas, e precisa de um marcador." },
  "address-only": {
    en: "It has only an address (“{0}”), and needs a pin.",
    pt: "Só tem uma morada («{0}»), e precisa de um marcador.",
  },
  "short-link": {
    en: "The link {0} holds no coordinates, so it needs a pin. Open the link and copy the full address instead.",
    pt: "A ligação {0} não tem coordenadas, por isso precisa de um marcador. Abre a ligação e copia o endereço completo.",
  },
  "two-positions": {
    en: "It has two different positions. {0} was used.",
    pt: "Tem duas posições diferentes. Ficou {0}.",
  },
  "far-away": {
    en: "It is {0} km from the others. Check its coordinates and their signs.",
    pt: "Fica a {0} km dos outros. Confirma as coordenadas e os sinais.",
  },
  line: {
    en: "It is a line, so its pin was put halfway along it.",
    pt: "É uma linha, por isso o marcador ficou a meio dela.",
  },
  "several-shapes": {
    en: "It has several shapes, or holes. One pin and the largest outline were kept.",
    pt: "Tem várias formas, ou buracos. Ficaram um marcador e o contorno maior.",
  },
  simplified: {
    en: "Its outline was simplified from {0} corners to {1}.",
    pt: "O contorno foi simplificado de {0} vértices para {1}.",
  },
} as const;
