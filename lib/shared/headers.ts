/** Request headers that our own server sets, overwriting whatever a caller sent. */
export const OWN_HEADERS = {
  address: 'x-rastro-address',
  requestId: 'x-request-id',
  nonce: 'x-rastro-nonce',
  chosenLocale: 'x-rastro-chosen-locale',
} as const;
