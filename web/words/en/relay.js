/** @type {typeof import("../ja/relay.js").relay} */
export const relay = {
  about: "About the connection",
  address: "Relay address",
  forOwner: "For the site’s owner",
  isPublic: "The address goes into the links that you send, with any user name and password.",
  use: "Use this",
  unanswered: (host) => `${host} does not answer. Check the address and your connection.`,
  badAddress: "That is not a relay’s address. It should start with wss://.",
  through: (host) => `This connects through the relay ${host}, which cannot read what passes.`,
  troubles: {
    connecting: () => "Connecting…",
    unreachable: (host) => `Cannot reach ${host}. Trying again…`,
    silent: (host) => `No answer from ${host}. Trying again…`,
    refused: (host) => `${host} refused the connection. It may be full, or not open to everyone.`,
    denied: (host) => `${host} needs the right user name and password.`,
    insecure: (host) =>
      `An https page cannot connect to ${host} by ws://. It needs a wss:// address.`,
  },
};
