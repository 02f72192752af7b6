import Results.Sizes.Proved.RectanglesClosed

/-! # Schwenk's theorem

From "Which rectangular chessboards have a knight's tour?" (Mathematics Magazine 64, 1991). The
proof is the certificate that `hamtour prove MxN` writes, and its lemmas are in `Proved`. It rests
on Lean's kernel and its three standard axioms alone.
-/

namespace Hamtour

/-- An `m` × `n` board with `m ≤ n` has a closed knight's tour unless
(a) `m` and `n` are both odd; (b) `m` is 1, 2 or 4; or (c) `m` is 3 and `n` is 4, 6 or 8. -/
theorem schwenk (m n : Nat) (pos : 1 ≤ m) (le : m ≤ n) :
    HasTour (knight.on (box [m, n])) .cycle ↔
      ¬ ((m % 2 = 1 ∧ n % 2 = 1) ∨ (m = 1 ∨ m = 2 ∨ m = 4) ∨ (m = 3 ∧ (n = 4 ∨ n = 6 ∨ n = 8))) := by
  rw [RectanglesClosed.claim m n pos le]
  omega

/-- A board turned on its side has a tour just as before. -/
theorem knight_turned (m n : Nat) (kind : Kind) :
    HasTour (knight.on (box [m, n])) kind ↔ HasTour (knight.on (box [n, m])) kind :=
  Sizes.onBox_congr (.swap ..)

/-- info: 'Hamtour.schwenk' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in
#print axioms schwenk

end Hamtour
