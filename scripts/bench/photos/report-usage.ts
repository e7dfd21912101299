// Loaded into the measured process with --import, since Node cannot ask for a child's usage.
process.on("exit", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const usage = { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
  console.log(JSON.stringify(usage));
});
