import { realpathSync } from "node:fs";
import { createRequire } from "node:module";

// The rules come with ESLint, wherever npx has put that.
const fromEslint = createRequire(realpathSync(process.argv[1]));

// Unknown names are left to the type checker, which knows the browser's.
export default [fromEslint("@eslint/js").configs.recommended, { rules: { "no-undef": "off" } }];
