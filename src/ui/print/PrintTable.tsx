/** A text this short is a date, a number or a word, and reads badly when broken. */
const SHORT = 16;

interface PrintTableProps {
  headings: readonly string[];
  rows: readonly (readonly (string | null)[])[];
}

/** A numbered table for a print. Its heading repeats on every page. */
export function PrintTable({ headings, rows }: PrintTableProps) {
  return (
    <table>
      <thead>
        <tr>
          {['#', ...headings].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, at) => (
          <tr key={at}>
            {[String(at + 1), ...cells].map((cell, column) => (
              <td key={column} className={(cell ?? '').length <= SHORT ? 'short' : undefined}>
                {cell || '-'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
