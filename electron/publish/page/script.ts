/** The page's only script. Its source is copied into the page, so it may use nothing from outside itself. */
export function runInBrowser(): void {
  const RETRY_MILLISECONDS = 1500;
  /** Longer than the server holds a question, so that only a dead connection runs out. */
  const PATIENCE_MILLISECONDS = 35_000;
  const all = (selector: string, root: ParentNode = document): HTMLElement[] => [
    ...root.querySelectorAll<HTMLElement>(selector),
  ];
  const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
  const field = byId('find') as HTMLInputElement;
  const plain = (text = ''): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();
  const nameOf = (person: Element): string => person.firstElementChild?.textContent ?? '';

  function find(): void {
    const words = plain(field.value).split(/\s+/).filter(Boolean);
    const people = all('.person');
    const fits = people.filter(
      (person) =>
        words.length > 0 && words.every((word) => plain(`${nameOf(person)} ${person.dataset.key}`).includes(word)),
    );
    const me = fits.length === 1 ? fits[0] : fits.find((person) => nameOf(person) === field.value);
    for (const person of people) {
      person.hidden = !fits.includes(person);
      person.toggleAttribute('open', person === me);
    }
    byId('nobody').hidden = words.length === 0 || fits.length > 0;
    for (const row of all('.me')) row.classList.remove('me');
    if (!me) return;
    const mine = `[data-who~="${me.dataset.id}"]`;
    me.querySelector('.games')?.replaceChildren(...all(`#games ${mine}`).map((game) => game.cloneNode(true)));
    for (const row of all(`[data-part="sections"] ${mine}`)) row.classList.add('me');
  }

  function choose(name: string): void {
    field.value = name;
    find();
    remember((storage) => storage.setItem('shaibu-me', name));
  }

  function remember(use: (storage: Storage) => void): void {
    try {
      use(localStorage);
    } catch {
      // A browser may refuse storage, to a file above all.
    }
  }

  /** What the reader has opened, and how far they have scrolled sideways, stay as they are. */
  function show(text: string): void {
    const fresh = new DOMParser().parseFromString(text, 'text/html');
    const opened = all('details[id][open]').map(({ id }) => id);
    const scrolled = new Map(all('.wide').map((wide) => [wide.getAttribute('aria-label'), wide.scrollLeft]));
    for (const part of all('[data-part]', fresh)) all(`[data-part="${part.dataset.part}"]`)[0]?.replaceWith(part);
    for (const id of opened) document.getElementById(id)?.setAttribute('open', '');
    for (const wide of all('.wide')) wide.scrollLeft = scrolled.get(wide.getAttribute('aria-label')) ?? 0;
    document.title = fresh.title;
    find();
  }

  async function follow(): Promise<void> {
    let version = '';
    let asking = new AbortController();
    // A phone that wakes up has lost its connection without being told.
    document.addEventListener('visibilitychange', () => document.hidden || asking.abort());
    for (;;) {
      asking = new AbortController();
      const timer = setTimeout(() => asking.abort(), PATIENCE_MILLISECONDS);
      try {
        const headers = { 'If-None-Match': version, Prefer: 'wait' };
        const reply = await fetch(location.pathname, { headers, cache: 'no-store', signal: asking.signal });
        if (reply.ok) show(await reply.text());
        else if (reply.status !== 304) throw new Error(reply.statusText);
        version = reply.headers.get('ETag') ?? '';
        byId('offline').hidden = true;
      } catch {
        // Without a version the next answer comes at once, and takes the notice away.
        byId('offline').hidden = asking.signal.aborted && version !== '';
        version = '';
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
      clearTimeout(timer);
    }
  }

  field.hidden = false;
  field.addEventListener('input', () => choose(field.value));
  document.addEventListener('click', (event) => {
    const person = (event.target as Element).closest('.person:not([open])');
    if (!person) return;
    event.preventDefault();
    choose(nameOf(person));
  });
  remember((storage) => {
    field.value = storage.getItem('shaibu-me') ?? '';
  });
  find();
  if ('live' in document.body.dataset) void follow();
}
