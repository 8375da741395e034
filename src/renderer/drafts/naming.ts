/** The name of an alternative that the writer has not named: `stem` with the first number that no other has. */
export function freeName(stem: string, others: { name: string }[]): string {
  const taken = new Set(others.map(({ name }) => name));
  let number = 1;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}
