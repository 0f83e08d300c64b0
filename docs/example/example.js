const game = document.getElementById("game");
const news = document.getElementById("news");

game.addEventListener("start", ({ detail }) => {
  const board = document.createElement("bandeira-match");
  for (const name of ["lang", "theme", "accent"]) board.setAttribute(name, game.getAttribute(name));
  board.setAttribute("match", detail.match);
  board.setAttribute("view", "score");
  document.getElementById("board").replaceChildren(board);
});

game.addEventListener("score", ({ detail: { score } }) => {
  news.textContent = `Red ${score.red}, blue ${score.blue}.`;
});

game.addEventListener("result", ({ detail: { result } }) => {
  news.textContent = result.winners.length === 1 ? `The ${result.winners[0]} team won.` : "It is a draw.";
});

// Shows each element's own HTML above it, ready to copy.
for (const code of document.querySelectorAll(".snippet")) {
  const element = document.getElementById(code.dataset.shows).outerHTML.replace(/ id="\w+"/, "");
  code.textContent = `<script src="${location.origin}/embed.js" async></script>\n${element}`;
}
