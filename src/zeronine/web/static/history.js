// Over plain HTTP, Safari keeps a page for Back in spite of `no-store`. It would show a class's
// report after Sign out, or one child's page to the next. So no page comes back from that cache.

/** @param {() => void} unmount */
export function keepNothingForBack(unmount) {
  window.addEventListener("pagehide", ({ persisted }) => {
    unmount();
    if (!persisted) return;
    document.title = "zeronine";
    document.body.replaceChildren();
  });
  window.addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    // Reloading would send a form again, and the same address with a # would load nothing.
    location.replace(location.pathname + location.search);
  });
}
