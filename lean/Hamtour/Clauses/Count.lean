import Hamtour.Clauses.Proof
import Hamtour.Listing
import Hamtour.Opening

/-! # Counting by listing

The tours listed differ, and a clausal proof shows that there is no other. Another would lack some
step of each, since a cycle that makes every step of another is the same.
-/

namespace Hamtour

theorem Cycle.same_of_steps {C : Closed} (c d : Cycle C)
    (h : ∀ step ∈ steps .cycle d.list, c.Joins step.1 step.2) :
    SameTour C.graph .cycle d.list c.list := by
  have forwards {u v} (made : d.Joins u v) : c.Joins u v :=
    Or.elim made (h _) fun back => (h _ back.2).symm back.1
  refine fun u v => ⟨forwards, fun made : c.Joins u v => show d.Joins u v from ?_⟩
  have ahead := forwards (u := u) (v := d.next u)
  have behind := forwards (u := u) (v := d.prev u)
  have := (d.next_ne_prev · made.lt.1)
  simp only [joins_iff] at ahead behind made ⊢
  clear h forwards
  grind

variable {V : Type} {G : Graph V} [DecidableEq V] (P : Problem V) (N : Numbering G)

theorem Problem.numberOfTours_of_listing (extra tours premises lines) {n}
    (h : 2 ≤ N.size ∧ tours.length = n ∧ P.checkDistinct N extra tours ∧
      P.checkClauses N extra N.size tours premises lines) :
    NumberOfTours G P.kind n (P.condition G extra) := by
  have ⟨two, length, distinct, refuted⟩ := h
  have ⟨good, differ⟩ := of_checkDistinct distinct
  refine ⟨_, by simpa using length, good, differ, fun t tour condition =>
    Classical.byContradiction fun new => ?_⟩
  have holds := (condition_iff.1 condition).1
  have long := Nat.le_of_eq (N.length_eq tour).symm
  have allows := setting_allows N tour.isPartial holds long
  refine (AllHold.flatMap fun premise _ => premise.sound allows ?_).not_refutes lines refuted
  refine givens_hold N tour.isPartial condition long fun s listed => ?_
  have ⟨other, also⟩ := (good _ (List.mem_map_of_mem listed)).imp_right (condition_iff.1 · |>.1)
  have numbers := isTour_of_accepts
    (List.all_eq_true.1 (Bool.and_eq_true_iff.1 distinct).1 s listed)
  have closure : P.close N (s.map N.vertex) = s ++ P.hubs N := by
    rw [close, N.map_number_vertex fun v => (numbers.visits v).1]
  refine Classical.byContradiction fun all => new ⟨_, List.mem_map_of_mem listed, ?_⟩
  refine (sameTour_close two other also tour holds).1 <|
    (cycle N two tour holds).same_of_steps (cycle N two other also) fun step member => ?_
  exact Decidable.byContradiction (p := Makes ..) fun unmade => all ⟨step, closure ▸ member, unmade⟩

end Hamtour
