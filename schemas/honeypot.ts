/** A hidden field in every public form, which only bots fill in. */
export const HONEYPOT_FIELD_NAME = 'homepage'
