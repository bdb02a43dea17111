/** The least of some times that a share of them do not exceed. */
export function rank(times: readonly number[], share = 0.5): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
}
