const filters = document.getElementById("filters");
const findings = [...document.getElementById("findings").tBodies];
const texts = findings.map((finding) => [...finding.rows[0].cells].slice(1, -1).map((cell) => cell.textContent).join(" ").toLowerCase());

function filter() {
  const { words, state, kind, tier, pass, isNew, shown } = filters.elements;
  const wanted = words.value.toLowerCase().split(/\s+/);
  findings.forEach((finding, index) => {
    const isChosen = [state, kind, tier, pass].every(({ name, value }) => !value || value === finding.dataset[name]);
    const isOld = isNew.checked && !("new" in finding.dataset);
    finding.hidden = !isChosen || isOld || !wanted.every((word) => texts[index].includes(word));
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

function unfold(title, isOpen = title.ariaExpanded !== "true") {
  title.closest("tbody").rows[1].hidden = !isOpen;
  title.ariaExpanded = isOpen;
}

function showLinked() {
  const finding = document.getElementById(location.hash.slice(1))?.closest("#findings tbody");
  if (!finding) return;
  if (finding.hidden) {
    filters.reset();
    filter();
  }
  unfold(finding.querySelector(".title"), true);
  finding.scrollIntoView();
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
addEventListener("hashchange", showLinked);
// After Back, the browser fills the controls in again once the page is shown, and tells nobody.
addEventListener("pageshow", () => setTimeout(filter));
filter();
showLinked();
