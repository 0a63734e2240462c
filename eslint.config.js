import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "**/node_modules/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, Go: "readonly" } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-var": "error",
      "no-eval": "error",
      "no-cond-assign": ["error", "always"],
      "no-sequences": "error",
    },
  },
];
