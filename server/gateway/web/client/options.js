// The player's choices about the page itself.

import { byId } from '../shared/dom.js';
import { fixedWidth } from './storage.js';

export function offerOptions() {
  const checkbox = byId('fixed-width', HTMLInputElement);
  checkbox.checked = document.body.classList.toggle('fixed-width', fixedWidth.get());
  checkbox.addEventListener('change', () => {
    fixedWidth.set(document.body.classList.toggle('fixed-width', checkbox.checked));
  });

  const dialog = byId('options', HTMLDialogElement);
  byId('open-options', HTMLButtonElement).addEventListener('click', () => dialog.showModal());
}
