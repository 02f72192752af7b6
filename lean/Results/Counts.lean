import Hamtour.Board
import Hamtour.Reading
import Hamtour.Tables.Count

/-! # Numbers of knight's tours

`scripts/make_formal_numbers.py` writes the orders of the edges. These proofs use compiled
evaluation, so they also trust Lean's compiler. The count for 8x8 is in `Long/Chessboard.lean`.
-/

namespace Hamtour

/-- Dudeney's count, in which a path and its reverse are two. -/
theorem directed_paths_4x3 : NumberOfTours (knight.on (box [4, 3])).withDirections .path 16 :=
  Problem.numberOfTours { kind := .path } (knight.numbering _).withDirections { order := [] }
    (by native_decide)

theorem paths_4x3 : NumberOfTours (knight.on (box [4, 3])) .path 8 :=
  Problem.numberOfTours { kind := .path } (knight.numbering _) { order := [] } (by native_decide)

theorem cycles_6x6 : NumberOfTours (knight.on (box [6, 6])) .cycle 9862 :=
  Problem.numberOfTours { kind := .cycle } (knight.numbering _)
    { order := readPairs (include_str "../data/order-6x6.txt") } (by native_decide)

theorem cycles_6x8 : NumberOfTours (knight.on (box [6, 8])) .cycle 55488142 :=
  Problem.numberOfTours { kind := .cycle } (knight.numbering _)
    { order := readPairs (include_str "../data/order-6x8.txt") } (by native_decide)

end Hamtour
