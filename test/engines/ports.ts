const first = Number(process.env.PORT ?? 8790);

export const PORTS = { blog: first + 1, webkit: first + 2, firefox: first + 3 };

export const ADDRESSES = {
  bandeira: `http://127.0.0.1:${first}`,
  // Another host name, so that browsers take it for another site.
  blog: `http://localhost:${PORTS.blog}`,
  webkit: `http://127.0.0.1:${PORTS.webkit}`,
  firefox: `http://127.0.0.1:${PORTS.firefox}`,
};
