/** Where a web address can be opened: on its own device, on that building's network, or anywhere. */
export type Reach = 'device' | 'network' | 'anywhere';

const OWN_DEVICE = [/(^|\.)localhost$/, /^(0|127)(\.\d+){3}$/, /^\[::1\]$/];

const OWN_NETWORK = [
  /^[^.]*$/,
  /\.(local|localdomain|lan|internal|intranet|corp|home|home\.arpa|test|invalid)$/,
  /^10(\.\d+){3}$/,
  /^(192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/,
];

/** Judged by the host's name alone, so nothing is fetched. */
export function reachOf(address: string): Reach {
  const host = new URL(address).hostname.replace(/\.$/, '');
  const isHost = (pattern: RegExp): boolean => pattern.test(host);
  if (OWN_DEVICE.some(isHost)) return 'device';
  return OWN_NETWORK.some(isHost) ? 'network' : 'anywhere';
}
