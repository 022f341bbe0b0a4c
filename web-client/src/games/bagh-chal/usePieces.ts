import { useRef } from "preact/hooks";
import { type Animal, animalAt, POINTS } from "./points";

type Piece = { id: number; animal: Animal; point: string };

/** The pieces of a board, each keeping its id and its place in the list from one board to the next, so that it glides. */
export function usePieces(board: string): Piece[] {
  const known = useRef({ pieces: [] as Piece[], made: 0 }).current;
  const stays = (piece: Piece) => animalAt(board, piece.point) === piece.animal;
  const settled = known.pieces.filter(stays);
  const leaving = known.pieces.filter((piece) => !stays(piece));

  const arrived = POINTS.names.flatMap((point) => {
    const animal = animalAt(board, point);
    if (!animal || settled.some((piece) => piece.point === point)) return [];
    const index = leaving.findIndex((piece) => piece.animal === animal);
    const [mover] = index < 0 ? [] : leaving.splice(index, 1);
    return [{ id: mover?.id ?? known.made++, animal, point }];
  });

  known.pieces = [...settled, ...arrived].sort((a, b) => a.id - b.id);
  return known.pieces;
}
