/** A table of labelled values for a print. */
export function PrintFacts({ facts }: { facts: readonly (readonly (string | null | undefined)[])[] }) {
  return (
    <table>
      <tbody>
        {facts.map(([heading, value], at) => (
          <tr key={at}>
            <th scope="row">{heading}</th>
            <td>{value || '-'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
