const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  flag: "M6 21V4M6 5c5-3 7 3 13 0v9c-6 3-8-3-13 0",
  undo: "M8 4L4 8l4 4M4 8h10a5.5 5.5 0 010 11H8",
  draw: "M5 9h14M5 15h14",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  send: "M4 12h15M13 6l6 6-6 6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  book: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  device: "M7 3h10v18H7zM11 17.5h2",
  keyboard: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  replay: "M4 4v5h5M4.5 9a8 8 0 11-.2 5M12 8v4.5l3 1.5",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  warning: "M12 4l9 16H3zM12 10v4M12 17h.01",
  puzzle: "M4 8h5c-2-6 8-6 6 0h5v12H4v-4c5 2 5-6 0-4z",
  branch: "M7 4v16M7 15c0-6 10-1 10-8M14 9l3-3 3 3",
  bot: "M5 9h14v10H5zM12 9V5h2M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21c0-8 16-8 16 0",
  pair: "M8 5a3 3 0 100 6 3 3 0 000-6M2 20c0-7 12-7 12 0M16 5a3 3 0 010 6M17 15c3 0 5 2 5 5",
  link: "M10 14a4 4 0 006 0l4-4a4.2 4.2 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-4 4a4.2 4.2 0 006 6l1-1",
  sound: "M4 9v6h4l5 4V5L8 9zM17 8c2 2 2 6 0 8",
  sliders: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6M8 14a3 3 0 100 6 3 3 0 000-6",
  aim: "M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  cup: "M7 4h10v5a5 5 0 01-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
  picture: "M3 5h18v14H3zM3 17l6-6 5 5 2-2 5 4M16 9h.01",
  mute: "M4 5h16v11h-9l-4 4v-4H4zM3 2l18 18",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  bell: "M4 17c2-2 2-4 2-7a6 6 0 0112 0c0 3 0 5 2 7zM10 21h4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" class="button quiet" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
