// Serves Zero-Sum from memory, on a free loopback port.

const { Server } = require("boardgame.io/server");

Server({ games: [require("./zero-sum.js")], origins: [false] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`ready at http://127.0.0.1:${appServer.address().port}/`));
