// Runs in the browser: finds a student, and sorts the heat map by any column.
const map = document.querySelector('.map');
const body = map.querySelector('tbody');
const rows = [...body.rows];

document.querySelector('input').addEventListener('input', ({ target }) => {
  const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const wanted = plain(target.value.trim());
  for (const row of rows) row.hidden = !plain(row.cells[0].textContent).includes(wanted);
});

for (const button of map.querySelectorAll('button')) {
  button.addEventListener('click', () => {
    const heading = button.parentElement;
    const column = heading.cellIndex;
    const direction = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
    map.querySelector('[aria-sort]').removeAttribute('aria-sort');
    heading.setAttribute('aria-sort', direction === 1 ? 'ascending' : 'descending');

    const textOf = (row) => row.cells[column]?.textContent ?? '';
    const numberOf = (row) => Number(/[\d.]+/.exec(textOf(row))?.[0] ?? -1);
    const compare = (a, b) =>
      column === 0 ? textOf(a).localeCompare(textOf(b)) : numberOf(a) - numberOf(b);
    body.replaceChildren(...rows.toSorted((a, b) => direction * compare(a, b)));
  });
}
