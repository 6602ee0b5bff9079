const project = (displayName, testMatch, ignored = []) => ({
  displayName,
  testMatch,
  testPathIgnorePatterns: ignored,
  testEnvironment: 'node',
  transform: { '\\.ts$': ['ts-jest', { tsconfig: { rootDir: '.' } }] },
});

module.exports = {
  testTimeout: 60_000,
  projects: [
    project('main', ['<rootDir>/__tests__/**/*.test.ts'], ['/__tests__/peers/']),
    project('peers', ['<rootDir>/__tests__/peers/**/*.test.ts']),
  ],
};
