// Takes the place of `fetch` in the element's copy of the site's worker, which runs from a blob and
// so has no files beside it. element-files.ts tells it where they are.

/**
 * @param {string} file
 * @returns {Promise<Response>}
 */
export function fetch(file) {
  const { places } = /** @type {{ places: Record<string, string> }} */ (
    /** @type {unknown} */ (self)
  );
  return self.fetch(places[file.split("_")[0]]);
}
