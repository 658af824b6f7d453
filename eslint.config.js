import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["target", "crates/cli/site", "e2e/test-results"] },
  { files: ["**/*.{js,ts}"], extends: [js.configs.recommended] },
  { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
  {
    files: ["crates/*/assets/*.js", "npm/frame/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["xtask/**/*.js", "npm/test/*.js", "npm/frame/bundle.js"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    extends: ["css/recommended"],
    rules: {
      // The sheets are joined into one, so a variable may come from another.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      // These only cost polish where they are missing.
      "css/use-baseline": [
        "error",
        {
          available: "newly",
          allowProperties: ["user-select", "overscroll-behavior", "resize", "forced-color-adjust"],
        },
      ],
    },
  },
);
