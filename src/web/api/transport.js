// Who answers the page's calls: the server that served it. `make site` puts ../site/transport.js
// in this module's place.

/** What a route is relative to. */
export const base = location.origin + location.pathname;

/** @type {(url: string, init: RequestInit & {signal: AbortSignal}) => Promise<Response>} */
export const send = (url, init) => fetch(url, init);
