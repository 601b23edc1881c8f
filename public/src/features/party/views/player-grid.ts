/** How a list of players is laid out on a TV: in columns of up to 8, 12, 15 or 16 rows. */
export function gridFor(count: number) {
  const columns = 1 + [8, 24, 45].filter((most) => count > most).length;
  return { columns, rows: Math.max(1, Math.ceil(count / columns)) };
}
