import Hamtour.Cube.Gray

/-! # Steps of one length on {0,1}^k

The three parts of Di Pietro and Ripà's theorem, which `Results.Sizes.Cube` puts together.
-/

namespace Hamtour.Cube

open Sizes

variable {h k : Nat} {kind : Kind}

/-- If `h` is odd and less than `k`, the words with `h` ones span.

Write eᵢ for the unit vectors. For each i, two words with `h` ones differ by just eᵢ + eₕ. Adding
these for all i < `h` to the word whose first `h` bits are ones leaves `h` times eₕ, which is eₕ.
So every eᵢ is in the span. -/
theorem spans_euclidean (odd : h % 2 = 1) (room : h < k) : Spans (euclidean h) k := by
  intro S space has
  simp only [euclidean_cell] at has
  have unit_lt {i} (hi : i < k) : 2 ^ i < 2 ^ k := Nat.pow_lt_pow_right Nat.one_lt_two hi
  have low_lt {m} (hm : m ≤ k) : 2 ^ m - 1 < 2 ^ k :=
    Nat.lt_of_lt_of_le (Nat.sub_one_lt (Nat.ne_of_gt (Nat.two_pow_pos m)))
      (Nat.pow_le_pow_right Nat.two_pos hm)
  have dropped {i} (hi : i ≤ h) : S ((2 ^ (h + 1) - 1) ^^^ 2 ^ i) := by
    refine has _ (Nat.xor_lt_two_pow (low_lt room) (unit_lt (by omega))) ?_
    have := @ones_set k ((2 ^ (h + 1) - 1) ^^^ 2 ^ i) i (by simp; omega)
    rw [xor_cancel_right, ones_low, if_pos (by omega)] at this
    omega
  have added {i} (hi : h ≤ i) (hk : i < k) : S ((2 ^ (h - 1) - 1) ^^^ 2 ^ i) := by
    refine has _ (Nat.xor_lt_two_pow (low_lt (by omega)) (unit_lt hk)) ?_
    rw [ones_set (by simp; omega), ones_low, if_pos hk]
    omega
  have pair {i} (hk : i < k) : S (2 ^ i ^^^ 2 ^ h) := by
    rcases Nat.le_total i h with hi | hi
    · exact xor_xor_xor ▸ space.xor (dropped hi) (dropped (Nat.le_refl h))
    · exact xor_xor_xor ▸ space.xor (added hi hk) (added (Nat.le_refl h) room)
  have sums (m) (hm : m ≤ h) : S ((2 ^ m - 1) ^^^ if m % 2 = 1 then 2 ^ h else 0) := by
    induction m with
    | zero => simpa using space.zero
    | succ m ih =>
      refine cast (congrArg S (Nat.eq_of_testBit_eq fun i => ?_))
        (space.xor (ih (by omega)) (@pair m (by omega)))
      have low : decide (i < m + 1) = (decide (i < m) ^^ decide (m = i)) := by
        by_cases i < m <;> by_cases m = i <;> simp [*] <;> omega
      have parity : (m + 1) % 2 = 1 ↔ ¬ m % 2 = 1 := by omega
      by_cases odd : m % 2 = 1 <;>
        simp only [parity, odd, not_true, not_false_iff, if_true, if_false, Nat.testBit_xor,
          Nat.testBit_two_pow_sub_one, Nat.testBit_two_pow, Nat.zero_testBit, low] <;>
        cases decide (i < m) <;> cases decide (m = i) <;> cases decide (h = i) <;> rfl
  have last : S (2 ^ h) := by
    simpa [odd] using space.xor (has (2 ^ h - 1) (low_lt (by omega)) (by rw [ones_low]; omega))
      (sums h (Nat.le_refl h))
  suffices ∀ m ≤ k, ∀ w < 2 ^ m, S w from this k (Nat.le_refl k)
  intro m hm
  induction m with
  | zero => simpa using space.zero
  | succ m ih =>
    exact space.grow (w := 2 ^ m) (ih (by omega)) (by simpa using space.xor (pair hm) last)
      (Nat.pow_lt_pow_right Nat.one_lt_two m.lt_succ_self) Nat.testBit_two_pow_self

/-- Each step of a tour changes `h` bits. -/
theorem step_words {t u v} (tour : BoxTour (euclidean h) kind (List.replicate k 2) t)
    (step : (u, v) ∈ steps kind t) : (gaps u v).sum = h := by
  obtain ⟨w, -, same⟩ := exists_word (gaps_inside (tour.inside step).1 (tour.inside step).2)
  have := tour.legal u v step
  rw [← same] at this ⊢
  exact euclidean_cell.1 this

/-- If `h` is even, every step keeps the parity of the number of ones, so half the words are never
reached. -/
theorem odd_of_hasTour (pos : 0 < k) (tour : HasTour ((euclidean h).on (cube k)) kind) :
    h % 2 = 1 := by
  obtain ⟨t, tour⟩ := hasTour_iff.1 tour
  refine Decidable.byContradiction fun even => ?_
  have same := eq_of_steps (kind := kind) (t := t) (·.sum % 2) (fun u v step => by
    have := step_words tour step
    have := sum_gaps_parity
      ((tour.inside step).1.length_eq.trans (tour.inside step).2.length_eq.symm)
    omega)
  have : ones k (2 ^ 0 - 1) % 2 = ones k (2 ^ 1 - 1) % 2 :=
    same _ ((tour.visits _).2 inside_cell) _ ((tour.visits _).2 inside_cell)
  rw [ones_low, ones_low] at this
  omega

/-- Two words differ in at most `k` places, and in all `k` only if they are complements. -/
theorem complement_of_far {u v} (hu : Inside u (List.replicate k 2))
    (hv : Inside v (List.replicate k 2)) :
    (gaps u v).sum ≤ k ∧ (k ≤ (gaps u v).sum → u = v.map (1 - ·)) := by
  induction k generalizing u v with
  | zero => simp_all
  | succ k ih =>
    obtain _ | ⟨hx, hu⟩ := hu
    obtain _ | ⟨hy, hv⟩ := hv
    have ⟨le, far⟩ := ih hu hv
    simp only [gaps_cons, List.sum_cons, gap, List.map_cons, List.cons.injEq]
    exact ⟨by omega, fun _ => ⟨by omega, far (by omega)⟩⟩

/-- If `h` is `k` or more, a word has one neighbour at most, where a cycle needs two. -/
theorem lt_of_hasTour (tour : HasTour ((euclidean h).on (cube k)) .cycle) : h < k := by
  obtain ⟨t, tour⟩ := hasTour_iff.1 tour
  match t, tour, tour.long with
  | a :: b :: c :: _, tour, _ =>
    have ab : (a, b) ∈ steps .cycle (a :: b :: c :: ‹_›) := by simp [steps]
    have bc : (b, c) ∈ steps .cycle (a :: b :: c :: ‹_›) := by simp [steps]
    refine Nat.lt_of_not_le fun far => ?_
    have ha := (complement_of_far (tour.inside ab).1 (tour.inside ab).2).2
      (by rwa [step_words tour ab])
    have hc := (complement_of_far (tour.inside bc).2 (tour.inside bc).1).2
      (by rwa [gaps_comm, step_words tour bc])
    simpa [ha, hc] using tour.once

end Hamtour.Cube
