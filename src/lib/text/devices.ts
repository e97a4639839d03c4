export const STORAGE_LAPSES =
  'Safari, and any browser on an iPad or iPhone, erases what a site has saved once it has been used for seven days without a visit here. To prevent that, choose Share, then Add to Home Screen, and work from that icon. It starts empty, so do it first.';
