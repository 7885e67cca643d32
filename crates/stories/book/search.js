// Finds the names in which some word begins with each word that is typed, whatever the case and accents.
const MOST_SHOWN = 30;
const field = document.getElementById("search");
const list = document.getElementById("found");
const words = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().split(/\s+/).filter(Boolean);

function row({ to, name, note }) {
  const [item, link, aside] = ["li", "a", "small"].map((tag) => document.createElement(tag));
  link.href = document.body.dataset.root + to;
  link.textContent = name;
  aside.textContent = note;
  item.append(link, " ", aside);
  return item;
}

field.addEventListener("input", () => {
  const wanted = words(field.value);
  const fits = ({ key, name }) => {
    const own = words(`${key} ${name}`);
    return wanted.every((start) => own.some((word) => word.startsWith(start)));
  };
  const found = wanted.length ? NAMES.filter(fits) : [];
  list.replaceChildren(...found.slice(0, MOST_SHOWN).map(row));
  if (wanted.length && !found.length) list.textContent = "Nobody and nowhere by that name.";
});

field.addEventListener("keydown", (event) => {
  if (event.key === "Enter") list.querySelector("a")?.click();
});
