const filters = document.getElementById("filters");
const findings = [...document.getElementById("findings").tBodies];
const texts = findings.map((finding) => finding.textContent.toLowerCase());

function filter() {
  const { words, state, kind, shown } = filters.elements;
  const wanted = words.value.toLowerCase().split(/\s+/);
  findings.forEach((finding, index) => {
    const isChosen = [state, kind].every((filter) => !filter.value || filter.value === finding.dataset[filter.name]);
    finding.hidden = !isChosen || !wanted.every((word) => texts[index].includes(word));
  });
  shown.value = `${findings.filter((finding) => !finding.hidden).length} of ${findings.length}`;
}

function sort(header) {
  const table = header.closest("table");
  const sign = header.ariaSort === "ascending" ? -1 : 1;
  table.querySelectorAll("th").forEach((header) => (header.ariaSort = null));
  header.ariaSort = sign > 0 ? "ascending" : "descending";
  const { compare } = new Intl.Collator("en", { numeric: true });
  const keyed = [...table.tBodies].map((body) => [body.rows[0].cells[header.cellIndex].textContent, body]);
  keyed.sort((a, b) => sign * compare(a[0], b[0]));
  // Moving a row within a table costs as much as the table is long.
  table.replaceChildren(table.tHead);
  keyed.forEach(([, body]) => table.append(body));
  header.firstElementChild.focus();
}

function unfold(title) {
  const details = title.closest("tbody").rows[1];
  details.hidden = !details.hidden;
  title.ariaExpanded = !details.hidden;
}

// `navigator.clipboard` is missing from a page that a cluster serves over plain HTTP.
function copy(button) {
  document.oncopy = (event) => {
    event.clipboardData.setData("text/plain", button.closest("tbody").querySelector(".report").textContent);
    event.preventDefault();
  };
  button.textContent = document.execCommand("copy") ? "Copied" : "Not copied";
  document.oncopy = null;
  setTimeout(() => (button.textContent = "Copy report"), 1500);
}

filters.addEventListener("input", filter);
filters.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("click", ({ target }) => {
  if (target.closest("th")) sort(target.closest("th"));
  if (target.matches(".title")) unfold(target);
  if (target.matches(".copy")) copy(target);
});
filter();
