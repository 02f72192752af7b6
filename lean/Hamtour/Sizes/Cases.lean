import Hamtour.Sizes.Coverage

/-! # A theorem that leaves many sizes open

Such a theorem does not list what is open. It lists *cases*, each of which lies within one fact.
-/

namespace Hamtour.Sizes

def Lengths.within (L A : Lengths) : Bool := A.has L.first && L.step % A.step = 0

theorem Lengths.Has.of_within {L A : Lengths} {n} (h : L.Has n) (within : L.within A) :
    A.Has n := by
  simp only [Lengths.within, Bool.and_eq_true, has_iff, decide_eq_true_eq,
    ← Nat.dvd_iff_mod_eq_zero] at within
  obtain ⟨⟨k, first⟩, m, step⟩ := within
  obtain ⟨l, rfl⟩ := h
  exact ⟨k + l * m, by grind⟩

/-- Whether the clause puts this side in this set. -/
def Clause.implies (clause : Clause) : Side × Lengths → Bool
  | (.number n, M) => M.has n
  | (letter, M) => M = ⟨1, 1⟩ || clause.any fun (side, L) => side = letter && L.within M

theorem of_cases {property : List Nat → Prop} (family : List Side) (cases : List Clause)
    (found : Bool) (facts : List (Fact property))
    (h : cases.all fun clause => clause.all (·.1 ≠ .number 0) && facts.any fun fact =>
      fact.found = found && family.length = fact.sizes.length &&
        (family.zip fact.sizes).all clause.implies)
    (values : List Nat) (range : From false 1 values) (holds : anyOf values cases) :
    property (family.map (·.value values)) ↔ found := by
  simp only [List.all_eq_true, List.any_eq_true, Bool.and_eq_true, decide_eq_true_eq] at h
  have pos := range.pos (Nat.le_refl 1)
  obtain ⟨clause, listed, holds⟩ := (anyOf_iff pos fun clause listed => (h clause listed).1).1 holds
  obtain ⟨fact, -, ⟨rfl, same⟩, implied⟩ := (h clause listed).2
  refine fact.proof _ (fits_of_holds same fun (side, M) listed => ?_)
  have := implied _ listed
  cases side with
  | number n => exact Lengths.has_iff.1 this
  | letter i =>
    simp only [Clause.implies, Bool.or_eq_true, List.any_eq_true, Bool.and_eq_true,
      decide_eq_true_eq] at this
    obtain rfl | ⟨test, listed, same, within⟩ := this
    · have : 1 ≤ (Side.letter i).value values := by
        by_cases hi : i < values.length <;> simp [Side.value, hi, pos]
      exact ⟨(Side.letter i).value values - 1, by dsimp only; omega⟩
    · exact Lengths.Has.of_within (same ▸ holds test listed) within

end Hamtour.Sizes
