/**
 * On Apple's devices, an app added to the Home Screen or the Dock has storage of its own, and links never open in it.
 * Only there is `navigator.standalone` defined. Mark which side of that wall this page is on, for installed.css.
 */
export function markInstalled() {
  if ("standalone" in navigator) document.documentElement.dataset.installed = navigator.standalone ? "yes" : "no";
}
