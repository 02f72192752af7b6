import Hamtour.Clauses.Givens
import Hamtour.Clauses.Reading

/-! # Clausal proofs

A tour in question would satisfy every premise. So if the empty clause can be derived from some
premises, there is no such tour.
-/

namespace Hamtour.Problem

variable {V : Type} {G : Graph V} (P : Problem V) (N : Numbering G) (extra : List (Constraint V))

/-- Whether the lines refute a tour of at least `least` vertices that is none of the `others`. -/
def checkClauses (least : Nat) (others : List (List Nat)) (premises : List Premise)
    (lines : List Replay.Line) : Bool :=
  let S := P.setting N least
  let X := P.givens N extra S least others
  refutesGroups (premises.flatMap (·.groups S X)) lines

theorem shorter_of_clauses (least premises lines)
    (h : P.checkClauses N extra least [] premises lines) :
    P.Shorter G extra least := fun _ ⟨part, condition⟩ => Nat.lt_of_not_le fun long =>
  (AllHold.flatMap fun premise _ => Premise.sound
    (setting_allows N part (condition_iff.1 condition).1 long)
    (givens_hold N part condition long (by simp)) premise).not_refutes lines h

theorem no_tour_of_clauses (premises lines) (h : P.checkClauses N extra N.size [] premises lines) :
    ¬ HasTour G P.kind (P.condition G extra) :=
  (P.shorter_of_clauses N extra _ premises lines h).no_tour N (Nat.le_refl _)

end Hamtour.Problem
