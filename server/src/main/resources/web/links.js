// Keys and tickets go in the fragment of an address, which a browser sends to no server and puts in no Referer.

/** @param {string} fragment */
export function readFragment(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  return { key: fields.get('key'), ticket: fields.get('ticket'), recording: fields.get('recording') };
}

/** @param {string} pageUrl */
export function withoutKey(pageUrl) {
  const url = new URL(pageUrl);
  const fields = new URLSearchParams(url.hash.slice(1));
  fields.delete('key');
  url.hash = String(fields);
  return url.href;
}

/** @param {string} ticket */
export function ticketFragment(ticket) {
  return `#${new URLSearchParams({ ticket })}`;
}

/**
 * The page's own server is known to be reachable, whatever proxy is in between.
 * @param {string} pageUrl
 */
export function socketUrl(pageUrl) {
  return new URL('ws', pageUrl).href.replace(/^http/, 'ws');
}

/**
 * A link for somebody else. If the server gives another host than the page's, that is its public address.
 * @param {string} pageUrl
 * @param {string} publicSocketUrl
 * @param {string} ticket
 */
export function inviteLink(pageUrl, publicSocketUrl, ticket) {
  const publicUrl = publicSocketUrl.replace(/^ws/, 'http');
  const base = new URL(publicUrl).host === new URL(pageUrl).host ? pageUrl : publicUrl;
  return new URL(`./${ticketFragment(ticket)}`, base).href;
}
