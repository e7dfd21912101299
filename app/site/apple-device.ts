// An iPad calls itself a Mac, and only its touch screen tells the two apart.
const PHONE = /iPhone|iPad|iPod/;
const MAC = /Macintosh/;

export function isAppleMobile(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return PHONE.test(userAgent) || (MAC.test(userAgent) && maxTouchPoints > 1);
}
