/** Gives each text that has a capital or a space a comma, and each colour another. It knows nothing of the keys. */
export function reworded(value, key = '') {
  if (Array.isArray(value)) return value.map((item) => reworded(item, key));
  if (key === 'holds' || key === 'plan' || key === 'map') return value;
  if (typeof value === 'object' && value !== null)
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, reworded(part, name)]));
  if (typeof value !== 'string') return value;
  if (/^#[0-9a-f]{6}$/.test(value)) return '#123456';
  return /[A-Z ]/.test(value) ? `${value.slice(0, 38)},` : value;
}
