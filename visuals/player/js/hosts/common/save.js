// Hands a file to the browser's downloads.

const KEPT = 60_000; // ms for the browser to read it

/** @param {string} name @param {BlobPart} data */
export function save(name, data) {
  // With a type that it knows, a browser may change the name or open the file in place of the page.
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, KEPT, href);
}
