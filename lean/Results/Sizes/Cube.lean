import Hamtour.Cube.Euclidean

/-! # Di Pietro and Ripà's theorem

From "On the existence of Hamiltonian cycles in hypercubes" (arXiv 2409.03073): Theorem 2.4 and
Corollary 2.5. Both rest on Lean's kernel and its three standard axioms alone.
-/

namespace Hamtour

/-- Steps of length √`h` can make a closed tour of {0,1}^`k` exactly when `h` is odd and less
than `k`. -/
theorem diPietro_Ripa (h k : Nat) :
    HasTour ((euclidean h).on (cube k)) .cycle ↔ h % 2 = 1 ∧ h < k := by
  constructor
  · intro tour
    have room := Cube.lt_of_hasTour tour
    exact ⟨Cube.odd_of_hasTour (by omega) tour, room⟩
  · intro ⟨odd, room⟩
    exact (Cube.spans_euclidean odd room).hasTour fun _ => by omega

/-- The Euclidean (`a`, `b`)-leaper makes every jump that is as long as the leaper's. It has a
closed tour of {0,1}^`k` exactly when `a + b` is odd and `k` exceeds `a² + b²`. -/
theorem euclidean_leaper_on_cube (a b k : Nat) :
    HasTour ((euclidean (a ^ 2 + b ^ 2)).on (cube k)) .cycle ↔
      (a + b) % 2 = 1 ∧ a ^ 2 + b ^ 2 < k := by
  have parity (n : Nat) : n ^ 2 % 2 = n % 2 := by
    rw [Nat.pow_mod]; rcases Nat.mod_two_eq_zero_or_one n with h | h <;> rw [h]
  rw [diPietro_Ripa, Nat.add_mod, parity, parity, ← Nat.add_mod]

/-- Jumps of length √13, which is the zebra's, tour {0,1}^`k` exactly when `k` is at least 14. -/
theorem sqrt13_on_cube (k : Nat) : HasTour ((euclidean 13).on (cube k)) .cycle ↔ 14 ≤ k := by
  rw [diPietro_Ripa]; omega

/-- info: 'Hamtour.diPietro_Ripa' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in
#print axioms diPietro_Ripa

end Hamtour
