import Hamtour.Board
import Hamtour.Reading
import Hamtour.Tables.Count

/-! # The closed knight's tours of the chessboard

`scripts/make_formal_numbers.py` writes the order of the edges. The proof uses compiled evaluation,
so it also trusts Lean's compiler. It takes minutes, and gigabytes.
-/

namespace Hamtour

theorem cycles_8x8 : NumberOfTours (knight.on (box [8, 8])) .cycle 13267364410532 :=
  Problem.numberOfTours { kind := .cycle } (knight.numbering _)
    { order := readPairs (include_str "../data/order-8x8.txt") } (by native_decide)

end Hamtour

#print axioms Hamtour.cycles_8x8
