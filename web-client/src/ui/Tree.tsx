type Blob = [x: number, y: number, radius: number];

// biome-ignore format: rows of a drawing
const CROWN: [colour: string, blobs: Blob[]][] = [
  ["#35602f", [[42, 74, 22], [72, 66, 30], [120, 52, 40], [168, 66, 30], [198, 76, 21], [98, 76, 20], [144, 77, 20]]],
  ["#4c7d3a", [[44, 66, 18], [72, 50, 25], [106, 35, 27], [140, 36, 27], [171, 52, 24], [196, 68, 16], [120, 58, 22]]],
  ["#6c9c48", [[66, 42, 14], [84, 34, 12], [106, 24, 16], [128, 21, 13], [150, 32, 11], [174, 44, 11], [42, 58, 9]]],
];

const FLAG_COLOURS = ["#3d7cc9", "#f4ead6", "#cf4a2b", "#5d9a45", "#e9b231"];

/** A chautari: a stone bench round a tree, with two players on it. */
export function Tree() {
  return (
    <svg class="tree" viewBox="0 0 240 170" aria-hidden="true">
      <circle cx="186" cy="36" r="27" fill="var(--gold)" opacity=".55" />
      <path d="M0 162l34-44 16 17 15-12 34 39zM140 162l42-42 13 12 14-20 31 50z" fill="var(--line)" opacity=".6" />
      <path d="M104 138c9-12 10-32-12-56l10-4 16 20 2-24h9l-1 25 19-19 7 6c-24 20-24 38-16 52z" fill="#7a4f2c" />
      {CROWN.map(([colour, blobs]) => (
        <g key={colour} fill={colour}>
          {blobs.map(([x, y, radius]) => (
            <circle key={x} cx={x} cy={y} r={radius} />
          ))}
        </g>
      ))}
      <path d="M134 100q36 12 72-6" fill="none" stroke="var(--muted)" stroke-width=".8" />
      {FLAG_COLOURS.map((colour, index) => (
        <path key={colour} d={`M${146 + index * 11} ${[103, 104.3, 104, 102.6, 99.6][index]}h7v8h-7z`} fill={colour} />
      ))}
      <g fill="var(--seat-0)">
        <circle cx="76" cy="113" r="5.5" />
        <path d="M66 137c0-22 15-20 17-11l9 4-1 3-7-1 5 5z" />
      </g>
      <g fill="var(--seat-1)">
        <circle cx="164" cy="119" r="5" />
        <path d="M174 137c0-15-15-15-16-7l-7 7z" />
      </g>
      <rect x="58" y="136" width="124" height="13" rx="3" fill="#c9633a" />
      <rect x="42" y="149" width="156" height="14" rx="3" fill="#a63d1c" />
      <path
        d="M84 137v12m24-12v12m26-12v12m24-12v12M68 149v14m28-14v14m25-14v14m26-14v14m26-14v14"
        stroke="#5c1f0c"
        opacity=".35"
      />
      <path d="M6 163h228" stroke="var(--line)" stroke-width="2" stroke-linecap="round" />
    </svg>
  );
}
