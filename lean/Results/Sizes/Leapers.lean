import Results.Sizes.Made.Fiveleaper
import Results.Sizes.Made.Giraffe
import Results.Sizes.Made.Zebra
import Results.Sizes.Made.ZebraEuclidean
import Results.Sizes.Made.ZebraOpen

/-! # Other leapers

Each theorem restates one of `Made`, which `make formal` writes from results/theorems. The last
rests on Lean's kernel and its three standard axioms alone. The others use compiled evaluation, so
they also trust Lean's compiler.
-/

namespace Hamtour

/-- The boards that the zebra has a closed tour of. -/
theorem zebra_cycles (m n : Nat) (pos : 1 ≤ m) (le : m ≤ n) :
    HasTour ((leaper 2 3).on (box [m, n])) .cycle ↔
      ¬ ((m % 2 = 1 ∧ n % 2 = 1) ∨ m ∈ [1, 2, 3, 4, 6, 7, 8, 12] ∨ n ∈ [6, 8, 12] ∨
        (m, n) ∈ [(5, 10), (5, 14), (5, 18), (9, 10), (9, 14), (9, 16), (9, 18)]) := by
  simpa [or_assoc, -not_or] using Zebra.claim m n pos le

/-- The boards on which the zebra has a path through every cell. -/
theorem zebra_paths (m n : Nat) (pos : 1 ≤ m) (le : m ≤ n) :
    HasTour ((leaper 2 3).on (box [m, n])) .path ↔
      ¬ ((m = 1 ∧ 3 ≤ n) ∨ m ∈ [2, 3, 4, 6, 7, 8] ∨ n ∈ [2, 6, 7, 8] ∨
        (m, n) ∈ [(5, 5), (5, 9), (5, 10), (5, 11), (5, 12), (5, 13), (5, 14), (5, 15), (9, 9),
          (9, 10), (9, 11), (9, 12), (9, 13), (9, 14), (9, 15), (9, 16), (9, 17), (9, 19), (11, 11),
          (12, 12), (13, 13)]) := by
  simpa [or_assoc, -not_or] using ZebraOpen.claim m n pos le

/-- The boards that the giraffe has a closed tour of. -/
theorem giraffe_cycles (m n : Nat) (pos : 1 ≤ m) (le : m ≤ n) :
    HasTour ((leaper 1 4).on (box [m, n])) .cycle ↔
      ¬ ((m % 2 = 1 ∧ n % 2 = 1) ∨ m ∈ [1, 2, 3, 4, 6, 8] ∨ n ∈ [6, 8] ∨
        (m, n) ∈ [(5, 10), (5, 12), (5, 14), (5, 16), (5, 18), (5, 20), (5, 22), (5, 26), (5, 28),
          (5, 30), (5, 36), (7, 10), (7, 12), (7, 14)]) := by
  simpa [or_assoc, -not_or] using Giraffe.claim m n pos le

/-- The boards that the fiveleaper has a closed tour of. -/
theorem fiveleaper_cycles (m n : Nat) (pos : 1 ≤ m) (le : m ≤ n) :
    HasTour (((leaper 0 5).or (leaper 3 4)).on (box [m, n])) .cycle ↔
      ¬ ((m % 2 = 1 ∧ n % 2 = 1) ∨ m ∈ [1, 2, 3, 4, 5] ∨
        (m, n) ∈ [(6, 6), (6, 7), (6, 8), (6, 10), (6, 11), (6, 12), (6, 13), (6, 14)]) := by
  simpa [or_assoc, -not_or] using Fiveleaper.claim m n pos le

/-- Jumps of length √13, which is the zebra's, tour {0,1,2,3}^`k` exactly when `k` is at least 4. -/
theorem sqrt13_on_side_4 (k : Nat) (pos : 1 ≤ k) :
    HasTour ((euclidean 13).on (box (List.replicate k 4))) .cycle ↔ 4 ≤ k := by
  rw [ZebraEuclidean.claim k pos]
  omega

end Hamtour
