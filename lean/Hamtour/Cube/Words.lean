import Hamtour.Sizes.Box

/-! # The cells of {0,1}^k, as binary words

Bit `i` of a number is coordinate `i` of its cell. The jump between two cells is then their XOR.
-/

namespace Hamtour.Cube

open Sizes

/-- The cell of {0,1}^`k` that the word `w` stands for. -/
def cell (k w : Nat) : Cell := (List.range k).map fun i => (w.testBit i).toNat

/-- The number of ones among the first `k` bits. -/
def ones (k w : Nat) : Nat := (cell k w).sum

variable {k u v w i : Nat}

theorem cell_succ : cell (k + 1) w = w % 2 :: cell k (w / 2) := by
  have : (w.testBit 0).toNat = w % 2 := by simpa using Nat.toNat_testBit w 0
  simp only [cell, List.range_succ_eq_map, List.map_cons, List.map_map, this]
  simp [Function.comp_def, Nat.testBit_succ]

theorem inside_cell : Inside (cell k w) (List.replicate k 2) := by
  induction k generalizing w with
  | zero => exact .nil
  | succ k ih => exact cell_succ ▸ .cons (Nat.mod_lt _ Nat.two_pos) ih

theorem exists_word {c : Cell} (h : Inside c (List.replicate k 2)) : ∃ w < 2 ^ k, cell k w = c := by
  induction k generalizing c with
  | zero => exact ⟨0, Nat.one_pos, (each_nil_right.1 h).symm⟩
  | succ k ih =>
    obtain _ | @⟨x, _, _, _, bit, rest⟩ := h
    obtain ⟨w, small, rfl⟩ := ih rest
    refine ⟨2 * w + x, by omega, ?_⟩
    rw [cell_succ, show (2 * w + x) % 2 = x by omega, show (2 * w + x) / 2 = w by omega]

theorem cell_inj (hu : u < 2 ^ k) (hv : v < 2 ^ k) (same : cell k u = cell k v) : u = v := by
  induction k generalizing u v with
  | zero => omega
  | succ k ih =>
    rw [cell_succ, cell_succ, List.cons.injEq] at same
    have := ih (by omega) (by omega) same.2
    omega

theorem gaps_cell : gaps (cell k u) (cell k v) = cell k (u ^^^ v) := by
  unfold cell
  induction List.range k with
  | nil => rfl
  | cons i _ ih =>
    simp only [List.map_cons, gaps_cons, ih, Nat.testBit_xor]
    cases u.testBit i <;> cases v.testBit i <;> rfl

@[simp] theorem xor_cancel_left : u ^^^ (u ^^^ v) = v := by rw [← Nat.xor_assoc]; simp

@[simp] theorem xor_cancel_right : u ^^^ v ^^^ v = u := by rw [Nat.xor_assoc]; simp

/-- On the cube, a jump's squared length is its number of ones. -/
theorem euclidean_cell {h : Nat} : euclidean h (cell k w) ↔ ones k w = h := by
  have square (b : Bool) : b.toNat ^ 2 = b.toNat := by cases b <;> rfl
  simp only [euclidean, ones, cell, List.map_map, Function.comp_def, square]

theorem ones_succ : ones (k + 1) w = ones k w + (w.testBit k).toNat := by
  simp [ones, cell, List.range_succ]

/-- Setting a bit adds a one. -/
theorem ones_set (unset : w.testBit i = false) :
    ones k (w ^^^ 2 ^ i) = ones k w + if i < k then 1 else 0 := by
  induction k with
  | zero => rfl
  | succ k ih =>
    rw [ones_succ, ones_succ, ih, Nat.testBit_xor, Nat.testBit_two_pow]
    by_cases h : i = k
    · subst h; simp [unset]
    · simp only [h, decide_false, Bool.xor_false, show i < k + 1 ↔ i < k by omega]; omega

theorem ones_low {m : Nat} : ones k (2 ^ m - 1) = min k m := by
  induction k with
  | zero => simp [ones, cell]
  | succ k ih => by_cases h : k < m <;> simp [ones_succ, ih, h] <;> omega

/-- A set of words that has 0 and is closed under XOR: a subspace over GF(2). -/
structure Subspace (S : Nat → Prop) : Prop where
  zero : S 0
  xor {u v : Nat} : S u → S v → S (u ^^^ v)

/-- A word is the sum of its top bit and a shorter word. -/
theorem xor_top_lt (hv : v < 2 ^ (k + 1)) (hw : w < 2 ^ (k + 1)) (top : w.testBit k) :
    (if v.testBit k then v ^^^ w else v) < 2 ^ k := by
  have shorter {x} (small : x < 2 ^ (k + 1)) (unset : x.testBit k = false) : x < 2 ^ k :=
    Nat.lt_of_not_le fun le => by
      simp [Nat.testBit_of_two_pow_le_and_two_pow_add_one_gt le small] at unset
  split
  · exact shorter (Nat.xor_lt_two_pow hv hw) (by simp [*])
  · exact shorter hv (by simp [*])

/-- A subspace with all words of `k` bits, and one that has just one bit more, has all of those. -/
theorem Subspace.grow {S} (space : Subspace S) (short : ∀ v < 2 ^ k, S v) (has : S w)
    (hw : w < 2 ^ (k + 1)) (top : w.testBit k) : ∀ v < 2 ^ (k + 1), S v := fun v hv => by
  have := short _ (xor_top_lt hv hw top)
  split at this
  · simpa using space.xor this has
  · exact this

end Hamtour.Cube
