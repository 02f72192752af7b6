import Std.Data.HashMap
import Hamtour.Opening
import Hamtour.Statement
import Hamtour.Tables.Digraphs

/-! # Counting by tables, and refuting by them

The evidence is only an order of the edges. Any order gives the right number, and a narrow one gives
it soon.
-/

namespace Hamtour.Tables

structure Plan where
  /-- Edges of the outline, each with its smaller end first. Those that are left out come last, by
  that end. -/
  order : List Edge
  /-- Looking ahead begins with the last edges. So it does harm where only the first are narrow. -/
  looksAhead : Bool := true

def Plan.arrange (plan : Plan) (edges : List Edge) : List Edge :=
  let places := Std.HashMap.ofList plan.order.zipIdx
  let place (e : Edge) := places.getD (min e.1 e.2, max e.1 e.2) (places.size + min e.1 e.2)
  edges.mergeSort fun e f => place e ≤ place f

theorem Plan.perm (plan : Plan) (edges) : (plan.arrange edges).Perm edges := List.mergeSort_perm ..

def Plan.count (plan : Plan) (C : Closed) : Nat :=
  if ¬ C.IsSensible then 0
  else if C.directed then
    (countCycles (2 * C.size) (plan.arrange (splitEdges C)) (isSplitMust C) plan.looksAhead).toNat
  else (countCycles C.size (plan.arrange C.moves) (isMust C) plan.looksAhead).toNat

theorem Plan.numberOfTours (plan : Plan) (C : Closed) :
    NumberOfTours C.graph .cycle (plan.count C) C.Obeys := by
  unfold count
  by_cases sensible : C.IsSensible
  · rw [if_neg (not_not_intro sensible)]
    cases directed : C.directed
    · exact ((outline_undirected directed sensible).reorder (plan.perm _)).numberOfTours _
    · exact ((outline_directed directed sensible).reorder (plan.perm _)).numberOfTours _
  · rw [if_pos sensible]
    exact ⟨[], rfl, nofun, .nil, fun t isTour obeys =>
      absurd (isSensible ⟨t, isTour, obeys⟩) sensible⟩

theorem Plan.refuted {plan : Plan} {C : Closed} (none : plan.count C = 0) : C.Refuted := fun c => by
  have ⟨tours, length, _, _, all⟩ := plan.numberOfTours C
  have ⟨_, mem, _⟩ := all c.list c.isTour c.obeys
  exact List.ne_nil_of_mem mem (List.eq_nil_of_length_eq_zero (length.trans none))

end Hamtour.Tables

namespace Hamtour

variable {V : Type} {G : Graph V} (P : Problem V) (N : Numbering G)

theorem Problem.numberOfTours {n : Nat} (plan : Tables.Plan)
    (h : P.Valid N && plan.count (P.closed N) = n) : NumberOfTours G P.kind n (P.condition G) := by
  simp only [Bool.and_eq_true, decide_eq_true_eq] at h
  rw [P.condition_eq, ← h.2]
  exact P.numberOfTours_of_closed N h.1 (plan.numberOfTours _)

theorem Problem.no_tour_by_tables (extra : List (Constraint V)) (plan : Tables.Plan)
    (h : 2 ≤ N.size && plan.count (P.closed N) = 0) : ¬ HasTour G P.kind (P.condition G extra) := by
  simp only [Bool.and_eq_true, decide_eq_true_eq] at h
  exact no_tour_with extra (no_tour_of_refuted N h.1 (Tables.Plan.refuted h.2))

/-- For counts in which a tour and its reverse are two. -/
def Numbering.withDirections : Numbering G.withDirections :=
  { N with directed := true, out_symm := nofun, directed_eq := rfl }

end Hamtour
