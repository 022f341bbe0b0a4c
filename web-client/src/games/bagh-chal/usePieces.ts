import { useRef } from "preact/hooks";
import { type Animal, animalAt, isLeap, POINTS } from "./points";

interface Piece {
  id: number;
  animal: Animal;
  point: string;
  /** It came to its point from two points away. */
  leapt?: boolean;
  /** It left the board with the latest change, and is drawn only to be seen going. */
  gone?: boolean;
}

/** The pieces of `board`, each with the id and the place in the list that it had `before`, so that it glides. */
export function follow(before: Piece[], board: string): Piece[] {
  const present = before.filter((piece) => !piece.gone);
  const settled = present.filter((piece) => animalAt(board, piece.point) === piece.animal);
  const leaving = present.filter((piece) => !settled.includes(piece));
  let newest = Math.max(0, ...before.map(({ id }) => id));

  const arrived = POINTS.names.flatMap((point): Piece[] => {
    const animal = animalAt(board, point);
    if (!animal || settled.some((piece) => piece.point === point)) return [];
    const index = leaving.findIndex((piece) => piece.animal === animal);
    const [mover] = index < 0 ? [] : leaving.splice(index, 1);
    return [{ id: mover?.id ?? ++newest, animal, point, leapt: mover && isLeap(mover.point, point) }];
  });

  const resting = arrived.length > 0 ? settled.map((piece) => ({ ...piece, leapt: false })) : settled;
  const gone = leaving.map((piece) => ({ ...piece, gone: true }));
  return [...resting, ...arrived, ...gone].sort((a, b) => a.id - b.id);
}

export function usePieces(board: string): Piece[] {
  const known = useRef({ board: "", pieces: [] as Piece[] }).current;
  if (board !== known.board) known.pieces = follow(known.pieces, board);
  known.board = board;
  return known.pieces;
}
