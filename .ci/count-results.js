// Prints "N passed, N failed" from the test runners' reports. Arguments name the steps that failed.
import { existsSync, readFileSync } from 'node:fs';

const fromVitest = (report) => [report.numPassedTests, report.numFailedTests];
const fromPlaywright = ({ stats }) => [stats.expected, stats.unexpected];
const REPORTS = { unit: fromVitest, stories: fromVitest, e2e: fromPlaywright };

let passed = 0;
let failed = 0;
for (const [name, count] of Object.entries(REPORTS)) {
  const file = `test-results/${name}.json`;
  if (!existsSync(file)) {
    console.log(`The ${name} tests did not run.`);
    failed += 1;
    continue;
  }
  const [passes, failures] = count(JSON.parse(readFileSync(file, 'utf8')));
  passed += passes;
  failed += failures;
}

const failedTests = failed;
for (const step of process.argv.slice(2)) {
  console.log(`Failed: ${step}`);
  if (step !== 'npm test' || failedTests === 0) failed += 1;
}

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
