/** A new sheet's Health. It stands apart from the schema so that a page can have it without zod. */
export const STARTING_HEALTH = 20;
