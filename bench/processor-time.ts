/** Starts a clock of processor time, in milliseconds, which other programs disturb less than the time of day. */
export function startProcessorClock(): () => number {
  const before = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
}
