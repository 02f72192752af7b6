import Hamtour.Bounds.Proof
import Hamtour.Bounds.Tally
import Hamtour.Symmetric

/-! # What a problem's constraints add to a proof by inequalities

A sum, a balance and a symmetry give rows. And any constraint may exclude a cycle: if no way of
reading it as a tour meets the condition, then no tour in question closes into it.
-/

namespace Hamtour

open Inequality

variable {V : Type} {G : Graph V} (P : Problem V) (N : Numbering G) (extra : List (Constraint V))
  {t : List V}

/-- The cost, or with `isLow` its opposite, and the most that this may be. -/
def Range.cap (range : Range) (isLow : Bool) : Option (Cost × Int) :=
  if isLow then range.low.map (range.cost.neg, -·) else range.high.map (range.cost, ·)

theorem Range.Holds.le_cap {range : Range} {l isLow cap} (h : range.Holds l)
    (given : range.cap isLow = some cap) : cap.1.total (steps .cycle l) ≤ cap.2 := by
  unfold Range.cap at given
  split at given <;> obtain ⟨x, bound, rfl⟩ := Option.map_eq_some_iff.1 given
  · exact Cost.total_neg .. ▸ Int.neg_le_neg (h.1.1 x bound)
  · exact h.1.2 x bound

def Numbering.cap (key : List Nat) (isLow : Bool) : Option (Cost × Int) :=
  (N.ranges extra key).head?.bind (·.cap isLow)

theorem Problem.le_cap {P : Problem V} {extra key isLow cap} (tour : IsTour G P.kind t)
    (condition : P.condition G extra t) (given : N.cap extra key isLow = some cap) :
    cap.1.total (steps .cycle (P.close N t)) ≤ cap.2 :=
  have ⟨range, first, made⟩ := Option.bind_eq_some_iff.1 given
  (ranges_hold N tour.isPartial condition key range (List.mem_of_head? first)).le_cap made

/-- With an edge, a symmetric tour has its image. -/
def imageRow (C : Closed) (image : Nat → Nat) (u v : Nat) : Inequality :=
  provided (C.directed = false)
    { move a b := (if isEdge (u, v) a b then 1 else 0) +
        if isEdge (image u, image v) a b then -1 else 0 }

theorem imageRow_holds {C : Closed} {c : Cycle C} {image counts} (keeps : KeepsLoop image c.list)
    (u v) : (imageRow C image u v).Holds counts c := by
  refine holds_provided fun undirected =>
    holds_of_moves (fun _ a b => by simp only [isEdge_comm _ a b]) ?_
  have kept : takes c.arcs (u, v) → takes c.arcs (image u, image v) := by
    simpa [takes, Beside] using keeps u v
  simp only [c.total_add, c.total_isEdge undirected]
  grind

/-- So many vertices, from `v` on. -/
def orbit (next : Nat → Nat) (v : Nat) : Nat → List Nat
  | 0 => []
  | k + 1 => v :: orbit next (next v) k

theorem orbit_eq {next} {v} {s : List Nat}
    (h : ∀ step ∈ steps .path (v :: s), next step.1 = step.2) :
    orbit next v (s.length + 1) = v :: s := by
  induction s generalizing v with
  | nil => rfl
  | cons w s ih =>
    rw [steps_path_cons_cons, List.forall_mem_cons] at h
    rw [List.length_cons, orbit, h.1, ih h.2]

variable [DecidableEq V]

def Problem.given : Linear.Given where
  cap := N.cap extra
  image u v := (extra.findSome? fun
    | .symmetry f =>
      if IsTurn N.size (N.image f) then some (imageRow (P.closed N) (N.image f) u v) else none
    | _ => none).getD {}
  excludes next := (List.range N.size).all fun v =>
    !((P.hubs N).all (next · = v) && P.condition G extra ((orbit next v N.size).map N.vertex))

variable {P extra}

theorem Problem.not_excludes (tour : IsTour G P.kind t)
    (condition : P.condition G extra t) {next}
    (follows : ∀ step ∈ steps .cycle (P.close N t), next step.1 = step.2) :
    (P.given N extra).excludes next = false := by
  have ⟨first, last, head, tail⟩ := tour.exists_ends
  rw [P.steps_close N head tail, List.forall_mem_append, List.forall_mem_flatMap] at follows
  have along : ∀ step ∈ steps .path (t.map N.number), next step.1 = step.2 := fun step listed => by
    refine follows.1 step ?_
    cases P.kind
    · rw [steps_cycle_eq (u := N.number last) (v := N.number first)
        (by simp [head]) (by simp [tail])]
      exact List.mem_append_left _ listed
    · exact listed
  have whole : orbit next (N.number first) N.size = t.map N.number := by
    obtain ⟨rest, rfl⟩ := List.head?_eq_some_iff.1 head
    simpa [← N.length_eq tour] using orbit_eq along
  refine List.all_eq_false.2 ⟨N.number first,
    List.mem_range.2 (N.number_lt.2 ((tour.visits _).1 (List.mem_of_head? head))), ?_⟩
  rw [whole, N.map_vertex_number fun v => (tour.visits v).1]
  simpa [condition] using fun hub listed => follows.2 hub listed (hub, N.number first) (by simp)

theorem Problem.given_holds (two : 2 ≤ N.size) (tour : IsTour G P.kind t)
    (condition : P.condition G extra t) :
    (P.given N extra).Holds (cycle N two tour (condition_iff.1 condition).1) where
  cap _ _ _ := le_cap N tour condition
  image u v _ := by
    dsimp only [given]
    cases found : extra.findSome? _ with
    | none => exact holds_trivial
    | some row =>
      have ⟨constraint, listed, made⟩ := List.exists_of_findSome?_eq_some found
      split at made <;> try contradiction
      obtain ⟨turn, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 made
      exact imageRow_holds (keepsLoop N tour.isPartial (fun _ => N.length_eq tour ▸ two) turn
        ((condition_iff.1 condition).2 _ listed)) u v
  excludes _ same := not_excludes N tour condition fun (u, _) step =>
    have ⟨hu, next⟩ := (cycle N two tour (condition_iff.1 condition).1).mem_steps.1 step
    (same u hu).symm.trans next

end Hamtour
