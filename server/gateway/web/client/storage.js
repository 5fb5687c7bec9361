// What outlives a reload. A browser may refuse to store anything, and the page works without it.

/**
 * @template T
 * @param {'localStorage' | 'sessionStorage'} place
 * @param {string} key
 * @param {T} fallback
 */
function stored(place, key, fallback) {
  let value = fallback;
  try {
    value = JSON.parse(window[place].getItem(`chitter.${key}`) ?? 'null') ?? fallback;
  } catch {
    // The fallback stands.
  }
  return {
    get: () => value,
    set(/** @type {T} */ next) {
      value = next;
      try {
        window[place].setItem(`chitter.${key}`, JSON.stringify(next));
      } catch {
        // It lasts as long as the page.
      }
    },
  };
}

// These two belong to one tab, so that two tabs can play two characters and a closed tab leaves
// nothing behind on a shared computer.
export const token = stored('sessionStorage', 'token', /** @type {string | null} */ (null));
export const pastLines = stored('sessionStorage', 'history', /** @type {string[]} */ ([]));

export const fixedWidth = stored('localStorage', 'fixedWidth', false);
