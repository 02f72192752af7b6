import Hamtour.Board
import Hamtour.Bounds.Optimum

/-! # The fewest turns of a closed knight's tour

`scripts/make_formal_numbers.py` writes the evidence, from the certificates in `results/optima`.
These proofs use compiled evaluation, so they also trust Lean's compiler.
-/

namespace Hamtour

/-- Whether the tour has so many turns, and the proof shows that none has fewer. -/
def checkFewestTurns (side : Nat) (value : Int) (tour parts rules steps : String) : Bool :=
  let N := knight.numbering (box [side, side])
  Problem.accepts { kind := .cycle } N [] (readList tour) &&
    Tally.turns.of .cycle ((readList tour).map N.vertex) = value &&
    Problem.exceeds { kind := .cycle } N [] (.read parts rules steps) (Tally.turns.cost N) (value - 1)

theorem fewest_turns {side value} (tour parts rules steps)
    (h : checkFewestTurns side value tour parts rules steps) :
    LeastCost (knight.on (box [side, side])) .cycle (turns .cycle) value :=
  Problem.leastCost { kind := .cycle } _ [] .turns _ _ h

theorem fewest_turns_8x8 : LeastCost (knight.on (box [8, 8])) .cycle (turns .cycle) 45 :=
  fewest_turns (include_str "../data/turns-8x8-tour.txt")
    (include_str "../data/turns-8x8-parts.txt")
    (include_str "../data/turns-8x8-rules.txt") (include_str "../data/turns-8x8-steps.txt")
    (by native_decide)

theorem fewest_turns_10x10 : LeastCost (knight.on (box [10, 10])) .cycle (turns .cycle) 62 :=
  fewest_turns (include_str "../data/turns-10x10-tour.txt")
    (include_str "../data/turns-10x10-parts.txt")
    (include_str "../data/turns-10x10-rules.txt") (include_str "../data/turns-10x10-steps.txt")
    (by native_decide)

theorem fewest_turns_12x12 : LeastCost (knight.on (box [12, 12])) .cycle (turns .cycle) 77 :=
  fewest_turns (include_str "../data/turns-12x12-tour.txt")
    (include_str "../data/turns-12x12-parts.txt")
    (include_str "../data/turns-12x12-rules.txt") (include_str "../data/turns-12x12-steps.txt")
    (by native_decide)

end Hamtour
