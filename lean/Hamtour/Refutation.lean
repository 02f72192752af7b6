import Hamtour.Problem
import Hamtour.Rules.Cases
import Hamtour.Rules.Hall
import Hamtour.Rules.Separator

/-! # The refutations that Lean's kernel can check by itself -/

namespace Hamtour

inductive Refutation
  | hall (senders receivers : List Nat)
  | trap (inside : List Nat) (outside : Nat)
  | separator (removed : List Nat) (labels : List (Nat × Nat)) (seeds : List Nat)
  | cases (seeds : List Nat) (branches : List (Nat × Nat))
  /-- The graph has too few vertices for any cycle. -/
  | small

def Refutation.check (C : Closed) : Refutation → Bool
  | hall senders receivers => C.checkHall senders receivers
  | trap inside outside => C.checkTrap inside outside
  | separator removed labels seeds => C.checkSeparator removed labels seeds
  | cases seeds branches => C.checkCases seeds branches
  | small => C.size < if C.directed then 2 else 3

theorem Refutation.sound {C : Closed} {r : Refutation} (h : r.check C) : C.Refuted :=
  match r with
  | hall .. => C.refuted_of_hall h
  | trap .. => C.refuted_of_trap h
  | separator .. => C.refuted_of_separator h
  | cases .. => C.refuted_of_cases h
  | small => fun c => by
    have := c.two_le; have := c.three_le
    cases directed : C.directed <;> simp_all [check] <;> omega

variable {V : Type} {G : Graph V}

/-- A path of one vertex does not close into a cycle, and nothing refutes it. -/
def Problem.refutes (P : Problem V) (N : Numbering G) (r : Refutation) : Bool :=
  if 2 ≤ N.size then r.check (P.closed N) else P.kind = .cycle

theorem Problem.no_tour (P : Problem V) (N : Numbering G) (r : Refutation) (h : P.refutes N r) :
    ¬ HasTour G P.kind (P.Holds G) := by
  unfold refutes at h
  split at h
  · exact no_tour_of_refuted N ‹_› (r.sound h)
  · rintro ⟨t, tour, _⟩
    have long := N.length_eq tour ▸ tour.long
    rw [of_decide_eq_true h, if_neg nofun] at long
    split at long <;> omega

/-- The same for a problem with no conditions. -/
theorem Numbering.no_tour (N : Numbering G) (kind : Kind) (r : Refutation)
    (h : Problem.refutes { kind } N r) : ¬ HasTour G kind :=
  fun ⟨t, tour, _⟩ => Problem.no_tour _ N r h ⟨t, tour, Problem.holds_plain⟩

end Hamtour
