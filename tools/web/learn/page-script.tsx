// What makes a page's predictions and menus respond. It imports nothing, since the site inlines it.

/** Turns each prediction's list into buttons. Without this, its answer is a plain fold. */
export function wirePredictions(root: ParentNode): void {
  for (const box of root.querySelectorAll<HTMLElement>('.predict:not(.live)')) wire(box);
}

function wire(box: HTMLElement): void {
  const fold = box.querySelector<HTMLDetailsElement>(':scope > details');
  if (!fold) return;
  const verdict = make('p', 'predict-verdict');
  const again = make('button', 'predict-again');
  verdict.role = 'status';
  again.textContent = 'Try again';
  const buttons = [...box.querySelectorAll<HTMLElement>('[data-choice]')].map((item) => {
    const button = make('button', '');
    button.value = item.dataset.choice ?? '';
    button.append(...item.childNodes);
    button.onclick = () => show(button.value);
    item.append(button);
    return button;
  });
  const show = (chosen?: string): void => {
    const { answer } = box.dataset;
    fold.open = chosen !== undefined;
    again.hidden = !fold.open;
    box.classList.toggle('answered', fold.open);
    verdict.textContent = fold.open ? (chosen === answer ? 'Right.' : `Not ${chosen}.`) : '';
    verdict.dataset.is = chosen === answer ? 'right' : 'wrong';
    for (const button of buttons) {
      const isChosen = button.value === chosen;
      button.ariaPressed = String(isChosen);
      button.dataset.is = fold.open && button.value === answer ? 'right' : isChosen ? 'wrong' : '';
    }
  };
  again.onclick = () => {
    show();
    buttons[0].focus();
  };
  fold.before(verdict);
  fold.after(again);
  box.classList.add('live');
  show();
}

function make<Tag extends 'p' | 'button'>(tag: Tag, className: string): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className });
}

/** An open menu closes on a choice, on Escape, and when the reader turns to something else. */
export function wireMenus(signal?: AbortSignal): void {
  const close = (event: Event): void => {
    const target = event.target as Element;
    for (const menu of document.querySelectorAll<HTMLDetailsElement>('.learn-menu[open]')) {
      const isEscape = event instanceof KeyboardEvent && event.key === 'Escape';
      const isChoice = event.type === 'click' && target.closest('a');
      if (isEscape) menu.querySelector('summary')?.focus();
      if (isEscape || isChoice || !menu.contains(target)) menu.open = false;
    }
  };
  for (const type of ['click', 'focusin', 'keydown']) addEventListener(type, close, { signal });
}
