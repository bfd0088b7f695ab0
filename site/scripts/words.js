// The site's own phrases, from data/text/<language>/site.yaml. They arrive with the catalogue.

/** @type {Record<string, string>} */
export const words = {};
