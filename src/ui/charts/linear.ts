type Ends = readonly [number, number];

/** D3's `scaleLinear` as a bare function. The scale brings 10 kB of colours and formats to a page. */
export function linear([low, high]: Ends, [from, to]: Ends): (value: number) => number {
  return (value) => {
    const share = high === low ? 0.5 : (value - low) / (high - low);
    return from * (1 - share) + to * share;
  };
}
