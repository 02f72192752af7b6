import Hamtour.Sizes.Jumps

/-! # The rule `divisibility`

If every jump keeps the colour, or all parts of all jumps have a common factor, then no move changes
the sum of a cell's coordinates modulo 2, or modulo that factor. So no walk leads from a corner to
the cell beside it.
-/

namespace Hamtour.Sizes

variable {piece : Piece} {kind : Kind} {sides : List Nat} {modulus : Nat}

abbrev Keeps (modulus : Nat) (jump : List Nat) : Prop :=
  (modulus = 2 ∧ jump.sum % 2 = 0) ∨ ∀ d ∈ jump, d % modulus = 0

theorem Keeps.sum_eq {u v : Cell} (h : Keeps modulus (gaps u v)) (same : u.length = v.length) :
    u.sum % modulus = v.sum % modulus := by
  rcases h with ⟨rfl, even⟩ | factor
  · have := sum_gaps_parity same; omega
  induction u generalizing v with
  | nil => cases v <;> simp_all
  | cons x u ih =>
    match v, same with
    | y :: v, same =>
      have ⟨(first : gap x y % modulus = 0), rest⟩ := List.forall_mem_cons.1 factor
      have : x % modulus = y % modulus := by
        rcases (by unfold gap; omega : y = x + gap x y ∨ x = y + gap x y) with h | h <;>
          generalize gap x y = d at * <;> simp [h, Nat.add_mod, first]
      rw [List.sum_cons, List.sum_cons, Nat.add_mod, this, ih (Nat.succ.inj same) rest,
        ← Nat.add_mod]

/-- A box that has a cell has a corner; and a cell beside that, if some side is long enough. -/
theorem exists_corner {c} (h : Inside c sides) : (∃ u, Inside u sides ∧ u.sum = 0) ∧
    ((∃ n ∈ sides, 2 ≤ n) → ∃ v, Inside v sides ∧ v.sum = 1) := by
  induction h with
  | nil => exact ⟨⟨[], .nil, rfl⟩, by simp⟩
  | cons below _ ih =>
    obtain ⟨⟨u, hu, zero⟩, beside⟩ := ih
    refine ⟨⟨0 :: u, .cons (by omega) hu, by simpa using zero⟩, fun ⟨n, listed, long⟩ => ?_⟩
    rcases List.mem_cons.1 listed with rfl | later
    · exact ⟨1 :: u, .cons long hu, by simp [zero]⟩
    · obtain ⟨v, hv, one⟩ := beside ⟨n, later, long⟩
      exact ⟨0 :: v, .cons (by omega) hv, by simpa⟩

theorem no_tour_of_divisibility (two : 2 ≤ modulus) (long : ∃ n ∈ sides, 2 ≤ n)
    (keeps : ∀ jump, Inside jump sides → piece jump → Keeps modulus jump) :
    ¬ OnBox piece kind sides := fun h => by
  obtain ⟨t, isTour, -⟩ := h
  have tour := isTour_iff.1 isTour
  obtain ⟨⟨u, hu, zero⟩, beside⟩ := exists_corner ((tour.visits _).1 (List.head_mem isTour.ne_nil))
  obtain ⟨v, hv, one⟩ := beside long
  have := eq_of_steps (kind := kind) (t := t) (·.sum % modulus) (fun u v step =>
    have ⟨hu, hv⟩ := tour.inside step
    (keeps _ (gaps_inside hu hv) (tour.legal u v step)).sum_eq
      (hu.length_eq.trans hv.length_eq.symm))
    u ((tour.visits u).2 hu) v ((tour.visits v).2 hv)
  simp [zero, one, Nat.mod_eq_of_lt two] at this

theorem Fits.long {sizes} (fits : Fits sizes sides) (h : ∃ L ∈ sizes, 2 ≤ L.first) :
    ∃ n ∈ sides, 2 ≤ n := by
  induction fits with
  | nil => simp at h
  | cons has _ ih =>
    obtain ⟨k, rfl⟩ := has
    simp only [List.mem_cons, exists_eq_or_imp] at h ⊢
    exact h.imp (by omega) ih

def Fact.divisibility [piece.Bounded] (sizes : List Lengths) (modulus : Nat)
    (h : 2 ≤ modulus ∧ (∃ L ∈ sizes, 2 ≤ L.first) ∧
      ∀ jump ∈ jumpsOf piece sizes, Keeps modulus jump) :
    Fact (OnBox piece kind) :=
  .no sizes fun _ fits => no_tour_of_divisibility h.1 (fits.long h.2.1) fun _ inside legal =>
    h.2.2 _ (mem_jumpsOf fits inside legal)

end Hamtour.Sizes
