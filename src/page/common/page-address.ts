export interface PublicAddress {
  /** It has no fragment. */
  page: string;
  /** Whether a query, a user name or a password was left out. */
  isShortened: boolean;
}

/** Whether no other computer can open a link to it. */
export function isPrivate({ protocol, hostname }: Location): boolean {
  const isLocal = /^(.+\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);
  return !protocol.startsWith('http') || isLocal;
}

/** A page's address, fit to give to others. Course sites put access tokens in the query. */
export function publicAddress(address: string): PublicAddress {
  const url = new URL(address);
  const isShortened = url.search !== '' || url.username !== '' || url.password !== '';
  url.search = '';
  url.username = '';
  url.password = '';
  url.hash = '';
  return { page: url.href, isShortened };
}
