const DAY = new Intl.DateTimeFormat([], { weekday: 'short', day: 'numeric', month: 'long', year: 'numeric' });
const TIME = new Intl.DateTimeFormat([], { timeStyle: 'short' });

export const dayWords = (at: number): string => DAY.format(at);
export const timeWords = (at: number): string => TIME.format(at);
