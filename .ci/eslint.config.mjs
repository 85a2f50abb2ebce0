import { realpathSync } from "node:fs";
import { createRequire } from "node:module";

// The rules come with ESLint, wherever npx has put that.
const fromEslint = createRequire(realpathSync(process.argv[1]));

// Unknown names are left to the type checker, which knows the browser's.
// The scripts are joined into one, so what one declares at its top may be used by another.
export default [
  fromEslint("@eslint/js").configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
];
