import Hamtour.Bounds.Cuts
import Hamtour.Bounds.Farkas
import Hamtour.Bounds.Others
import Hamtour.Bounds.Parts

/-! # A proof by inequalities

The proof names rules, whose inequalities every cheap cycle obeys, and then refutes those. The
variables are the moves, in sorted order, and after them the bends.
-/

namespace Hamtour.Linear

open Farkas

inductive Rule
  | degree (v : Nat)
  | indegree (v : Nat)
  | cost
  | cut (set : List Nat)
  | comb (handle : List Nat) (teeth : List (List Nat))
  /-- `edges` pairs some neighbours of `v` with the coefficients of their edges. -/
  | part (v : Nat) (own : Int) (edges : List (Nat × Int))
  | other (cycle : List Nat)

structure Proof where
  rules : List Rule
  steps : List Step

variable (C : Closed) (cost : Cost) (most : Int)

/-- The vertex after each, on this cycle. -/
def successors (cycle : List Nat) : Array Nat :=
  (steps .cycle cycle).foldl (fun next (u, v) => next.setIfInBounds u v) (.replicate C.size 0)

def Rule.inequality : Rule → Inequality
  | .degree v => degreeRow C v false
  | .indegree v => degreeRow C v true
  | .cost => costRow C cost most
  | .cut set => cutRow C (.ofList C.size set)
  | .comb handle teeth => combRow C (.ofList C.size handle) (teeth.map (.ofList C.size))
  | .part v own edges => partRow C cost v own fun u => (edges.lookup u).getD 0
  | .other cycle =>
    let ahead := successors C cycle
    let behind := successors C cycle.reverse
    otherRow C cost most (ahead[·]!) (behind[·]!)

variable {C cost most} (c : Cycle C)

theorem Rule.holds (cheap : cost.of c ≤ most) :
    ∀ rule : Rule, (rule.inequality C cost most).Holds cost c
  | .degree _ | .indegree _ => degreeRow_holds ..
  | .cost => costRow_holds cheap
  | .cut _ => cutRow_holds ..
  | .comb .. => combRow_holds ..
  | .part .. => partRow_holds ..
  | .other _ => otherRow_holds c cheap ..

/-! ## A cycle as a point -/

def point (cost : Cost) : Point := fun i =>
  match C.moves[i]? with
  | some move => c.made move
  | none => i < C.moves.length + C.size && c.bends cost (i - C.moves.length)

/-- The terms that are not 0, for things that are numbered. -/
@[inline] def termsOf {α : Type} (numbered : List (α × Nat)) (coefficient : α → Int) :
    List (Nat × Int) :=
  numbered.filterMap fun (a, i) =>
    let k := coefficient a
    if k = 0 then none else some (i, k)

theorem sumOver_termsOf {α : Type} {l : List α} {first} {x : Point} {value : α → Bool} (coefficient)
    (agree : ∀ a i, (a, i) ∈ l.zipIdx first → x i = value a) :
    sumOver (termsOf (l.zipIdx first) coefficient) (fun (i, k) => k * bit (x i)) =
      sumOver l fun a => coefficient a * bit (value a) := by
  induction l generalizing first with
  | nil => rfl
  | cons a l ih =>
    have rest := ih (first := first + 1) fun a i mem => agree a i (List.mem_cons_of_mem _ mem)
    have head := agree a first List.mem_cons_self
    by_cases zero : coefficient a = 0 <;> simpa [termsOf, zero, head] using rest

def rowOf (moves : List ((Nat × Nat) × Nat)) (bends : List (Nat × Nat)) (row : Inequality) : Row :=
  .ofTerms (termsOf moves (fun (a, b) => row.move a b) ++ termsOf bends row.bend)
    row.most row.isEquation

theorem rowOf_holds {row : Inequality} (holds : row.Holds cost c) :
    (rowOf C.moves.zipIdx ((List.range C.size).zipIdx C.moves.length) row).Holds
      (point c cost) := by
  have moves : sumOver C.moves (fun e => row.move e.1 e.2 * bit (c.made e)) = c.total row.move := by
    calc _ = sumOver (C.moves.filter c.made) fun e => row.move e.1 e.2 := by
          rw [sumOver_filter]; exact sumOver_congr fun e _ => by cases c.made e <;> simp
      _ = _ := by
          rw [sumOver_perm c.perm_made, sumOver_map]
          refine sumOver_congr fun v hv => ?_
          have := c.move_mem_moves (List.mem_range.1 hv); have := (holds.symm · (c.next v) v)
          grind [Network.move]
  unfold Row.Holds rowOf
  rw [Row.value_ofTerms, sumOver_append, sumOver_termsOf (value := c.made),
    sumOver_termsOf (value := c.bends cost), moves]
  · exact ⟨holds.le, holds.eq⟩
  · intro v i mem
    have ⟨first, last, same⟩ := List.mem_zipIdx mem
    simp_all [point]
  · intro move i mem
    simp [point, List.mem_zipIdx_iff_getElem?.1 mem]

/-- At first only the required moves are known. -/
def firstCase (C : Closed) (moves : Array (Nat × Nat)) : Case (moves.size + C.size) :=
  let required := C.must.map fun (u, v) => C.move u v
  .ofFn fun i => if moves[i.val]?.any required.contains then some true else none

theorem firstCase_allows : (firstCase C C.moves.toArray).Allows (point c cost) := by
  intro i hi value given
  simp only [firstCase, Vector.getElem_ofFn, Option.ite_none_right_eq_some, Option.any_eq_true,
    List.contains_iff_mem, List.mem_map, Option.some_inj, List.getElem?_toArray] at given
  obtain ⟨⟨move, listed, ⟨u, v⟩, required, rfl⟩, rfl⟩ := given
  have joins := c.joins_must required
  have := (c.made_iff joins.lt.1 joins.lt.2).2 joins
  simp only [point, listed]
  grind [Network.move, Cycle.made]

/-- Whether the proof shows that no cycle costs `most` or less. -/
def Proof.check (proof : Proof) (C : Closed) (cost : Cost := {}) (most : Int := 0) : Bool :=
  let moves := C.moves
  let numbered := moves.zipIdx
  let bends := (List.range C.size).zipIdx moves.length
  let rows : Rows := proof.rules.toArray.map fun rule =>
    .mk fun _ => rowOf numbered bends (rule.inequality C cost most)
  refutes rows proof.steps [some (firstCase C moves.toArray)]

theorem Proof.sound {proof : Proof} (checked : proof.check C cost most) (c : Cycle C) :
    most < cost.of c := by
  refine Int.not_le.1 fun cheap => refutes_sound (x := point c cost) (fun i => ?_) checked
    (fun _ mem => ?_) (List.mem_singleton_self _) (firstCase_allows c)
  · unfold point; grind
  · obtain ⟨rule, _, rfl⟩ := Array.mem_map.1 mem
    exact rowOf_holds c (rule.holds c cheap)

/-- With no cost, the proof shows that there is no cycle. -/
theorem Proof.refuted {proof : Proof} (checked : proof.check C) : C.Refuted := fun c => by
  simpa [Cost.of, Cycle.total] using sound checked c

end Hamtour.Linear
