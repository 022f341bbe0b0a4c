export default {
  aimFirst: "Aim, then confirm",
  aimHint: "In Sea Battle, the first tap marks a cell and the second fires.",
  pace: "Bots' pace",
  paces: { slow: "Slow", normal: "Normal", fast: "Fast" },
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
};
