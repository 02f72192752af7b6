import Results.Sizes.Proved.BoxesClosed
import Results.Sizes.Proved.RectanglesOpen

/-! # The knight's paths, and its closed tours of boxes

Each theorem restates one that `hamtour prove` found, and whose lemmas are in `Proved`. Those lemmas
are checked by compiled evaluation, so these two theorems also trust Lean's compiler.
-/

namespace Hamtour

/-- The knight has a path through every cell of an `m` × `n` board with `m ≤ n`, unless the board is
1 × `n` with `n > 1`, or 2 × `n`, or 3 × 3, 3 × 5, 3 × 6 or 4 × 4. -/
theorem knight_paths (m n : Nat) (pos : 1 ≤ m) (le : m ≤ n) :
    HasTour (knight.on (box [m, n])) .path ↔
      ¬ ((m = 1 ∧ 1 < n) ∨ m = 2 ∨ (m = 3 ∧ (n = 3 ∨ n = 5 ∨ n = 6)) ∨ (m = 4 ∧ n = 4)) := by
  rw [RectanglesOpen.claim m n pos le]
  omega

/-- DeMaio and Mathew's theorem. The knight has a closed tour of an `a` × `b` × `c` box with
`2 ≤ a ≤ b ≤ c`, unless all sides are odd, or `a = b = 2`, or the box is 2 × 3 × 3.

`BoxesClosed.claim` has the boxes with a side of 1 too. -/
theorem knight_on_boxes (a b c : Nat) (two : 2 ≤ a) (ab : a ≤ b) (bc : b ≤ c) :
    HasTour (knight.on (box [a, b, c])) .cycle ↔
      ¬ ((a % 2 = 1 ∧ b % 2 = 1 ∧ c % 2 = 1) ∨ (a = 2 ∧ b = 2) ∨ (a = 2 ∧ b = 3 ∧ c = 3)) := by
  simp [BoxesClosed.claim a b c (by omega) ab bc, show a ≠ 1 by omega]

end Hamtour
