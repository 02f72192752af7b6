import Hamtour.Bounds.Cuts
import Hamtour.Bounds.Farkas
import Hamtour.Bounds.Others
import Hamtour.Bounds.Parts

/-! # A proof by inequalities

The proof names rules, whose inequalities every cheap cycle obeys, and then refutes those. The
variables are the moves, in sorted order, and after them the counts. A count is written in unary, as
a variable for each number that it may exceed.
-/

namespace Hamtour.Linear

open Farkas

inductive Rule
  | degree (v : Nat)
  | indegree (v : Nat)
  | star (v : Nat) (heads : List Nat)
  | cost
  | cut (set : List Nat)
  | comb (handle : List Nat) (teeth : List (List Nat))
  | part (p : Nat) (own : Int) (coefficients : Array Int)
  | other (cycle : List Nat)
  /-- `sum` and `balance`. -/
  | capped (key : List Nat) (isLow : Bool)
  | image (u v : Nat)

structure Proof where
  parts : List (List Arc)
  rules : List Rule
  /-- A move on which to split, or else pairs of a rule's place and its multiplier. -/
  steps : List (Arc ⊕ List (Nat × Int))

/-- What the constraints of a problem say. -/
structure Given where
  cap : (key : List Nat) → (isLow : Bool) → Option (Cost × Int)
  image : Nat → Nat → Inequality
  excludes : (next : Nat → Nat) → Bool

structure Given.Holds {C : Closed} (given : Given) (c : Cycle C) : Prop where
  cap : ∀ key isLow cap, given.cap key isLow = some cap → cap.1.total c.arcs ≤ cap.2
  image : ∀ u v counts, (given.image u v).Holds counts c
  excludes : ∀ next, (∀ v < C.size, c.next v = next v) → given.excludes next = false

variable (C : Closed) (given : Given) (cost : Cost) (most : Int)

/-- The vertex after each, on this cycle. -/
def successors (cycle : List Nat) : Array Nat :=
  (steps .cycle cycle).foldl (fun next (u, v) => next.setIfInBounds u v) (.replicate C.size 0)

def Rule.inequality (sets : List (List Arc)) (parts : List Part) : Rule → Inequality
  | .degree v => degreeRow C v false
  | .indegree v => degreeRow C v true
  | .star v heads => starRow C v heads
  | .cost => costRow C cost most sets
  | .cut set => cutRow C (.ofList C.size set)
  | .comb handle teeth => combRow C (.ofList C.size handle) (teeth.map (.ofList C.size))
  | .part p own coefficients => parts[p]?.elim {} (partRow · p own coefficients)
  | .other cycle =>
    let ahead := successors C cycle
    let behind := successors C cycle.reverse
    let isOut (next : Nat → Nat) :=
      most < cost.total ((List.range C.size).map fun v => (v, next v)) || given.excludes next
    if cycle.length < C.size then cutRow C (.ofList C.size cycle)
    else otherRow C isOut (ahead[·]!) (behind[·]!)
  | .capped key isLow => (given.cap key isLow).elim {} fun cap =>
    .provided (cap.1.perPair = 0) (costRow C cap.1 cap.2 [])
  | .image u v => given.image u v

variable {C given cost most} (c : Cycle C)

theorem Rule.holds (facts : given.Holds c) (cheap : cost.total c.arcs ≤ most) {sets parts}
    (shared : parts = C.parts (cost.pairs C.moves) sets) (fit : ∀ part ∈ parts, part.Fits c) :
    ∀ rule : Rule, (rule.inequality C given cost most sets parts).Holds (parts.map (·.count c)) c
  | .degree _ | .indegree _ => degreeRow_holds ..
  | .star .. => starRow_holds ..
  | .cost => costRow_holds c cheap fun _ => shared ▸ rfl
  | .cut _ => cutRow_holds ..
  | .comb .. => combRow_holds ..
  | .part p .. => by
    rw [inequality]
    cases here : parts[p]? with
    | none => exact Inequality.holds_trivial
    | some part => exact partRow_holds c here (fit _ (List.mem_of_getElem? here)) ..
  | .other _ => by
    rw [inequality]
    split
    · exact cutRow_holds ..
    refine otherRow_holds c (fun next same => ?_) ..
    rw [cost.total_perm c.perm_arcs,
      List.map_congr_left fun v hv => congrArg _ (same v (List.mem_range.1 hv))] at cheap
    simpa [facts.excludes next same] using cheap
  | .capped key isLow => by
    rw [inequality]
    cases found : given.cap key isLow with
    | none => exact Inequality.holds_trivial
    | some cap =>
      exact Inequality.holds_provided fun none =>
        costRow_holds c (facts.cap _ _ _ found) (absurd none)
  | .image .. => facts.image ..

/-! ## A cycle as a point -/

/-- The variable `(p, r)` says that the count of part `p` exceeds `r`. -/
def levels (parts : List Part) : List (Nat × Nat) :=
  (List.range parts.length).flatMap fun p => (List.range (parts[p]?.elim 0 (·.most))).map (p, ·)

def point (counts : List Nat) (levels : List (Nat × Nat)) : Point := fun i =>
  match C.moves[i]? with
  | some move => c.made move
  | none => levels[i - C.moves.length]?.any fun level => level.2 < counts[level.1]!

theorem sumOver_levels {parts : List Part} (fit : ∀ part ∈ parts, part.Fits c) (k : Nat → Int) :
    sumOver (levels parts) (fun level =>
      k level.1 * bit (level.2 < (parts.map (·.count c))[level.1]!)) =
      sumOver (List.range (parts.map (·.count c)).length) fun p =>
        k p * (parts.map (·.count c))[p]! := by
  have unary (n m : Nat) : sumOver (List.range m) (fun r => bit (r < n)) = (min n m : Nat) := by
    induction m <;> simp [List.range_succ, *] <;> grind [bit]
  rw [levels, sumOver_flatMap, List.length_map]
  refine sumOver_congr fun p hp => ?_
  rw [List.mem_range] at hp
  simp [sumOver_map, sumOver_mul, hp, unary,
    Nat.min_eq_left ((fit _ (List.getElem_mem hp)).count_le c)]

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

def rowOf (moves levels : List ((Nat × Nat) × Nat)) (row : Inequality) : Row :=
  .ofTerms (termsOf moves (fun (a, b) => row.move a b) ++ termsOf levels (row.count ·.1))
    row.most row.isEquation

theorem rowOf_holds {row : Inequality} {parts : List Part} (fit : ∀ part ∈ parts, part.Fits c)
    (holds : row.Holds (parts.map (·.count c)) c) :
    (rowOf C.moves.zipIdx ((levels parts).zipIdx C.moves.length) row).Holds
      (point c (parts.map (·.count c)) (levels parts)) := by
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
    sumOver_termsOf (value := fun level : Nat × Nat => level.2 < (parts.map (·.count c))[level.1]!),
    moves, sumOver_levels c fit]
  · exact ⟨holds.le, holds.eq⟩
  · intro v i mem
    have ⟨first, here⟩ := List.mk_mem_zipIdx_iff_le_and_getElem?_sub.1 mem
    simp only [point, List.getElem?_eq_none first, here, Option.any_some]
  · intro move i mem
    simp [point, List.mem_zipIdx_iff_getElem?.1 mem]

/-- At first only the required moves are known. -/
def firstCase (C : Closed) (moves : Array (Nat × Nat)) (more : Nat) : Case (moves.size + more) :=
  let required := C.must.map fun (u, v) => C.move u v
  .ofFn fun i => if moves[i.val]?.any required.contains then some true else none

theorem firstCase_allows {counts levels more} :
    (firstCase C C.moves.toArray more).Allows (point c counts levels) := by
  intro i hi value given
  simp only [firstCase, Vector.getElem_ofFn, Option.ite_none_right_eq_some, Option.any_eq_true,
    List.contains_iff_mem, List.mem_map, Option.some_inj, List.getElem?_toArray] at given
  obtain ⟨⟨move, listed, ⟨u, v⟩, required, rfl⟩, rfl⟩ := given
  have joins := c.joins_must required
  have := (c.made_iff joins.lt.1 joins.lt.2).2 joins
  simp only [point, listed]
  grind [Network.move, Cycle.made]

/-- Whether the proof shows that no cycle costs `most` or less. -/
def Proof.check (proof : Proof) (C : Closed) (given : Given) (cost : Cost) (most : Int) : Bool :=
  let moves := C.moves
  let parts := C.parts (cost.pairs moves) proof.parts
  let (numbered, levels) := (moves.zipIdx, levels parts)
  let counted := levels.zipIdx moves.length
  let rows : Rows := proof.rules.toArray.map fun rule =>
    .mk fun _ => rowOf numbered counted (rule.inequality C given cost most proof.parts parts)
  let steps := proof.steps.map (Sum.elim (fun e => .split (moves.idxOf (C.move e.1 e.2))) .sum)
  (proof.parts.isEmpty || !C.directed) &&
    refutes rows steps [some (firstCase C moves.toArray levels.length)]

theorem Proof.sound {proof : Proof} (checked : proof.check C given cost most) (c : Cycle C)
    (facts : given.Holds c) : most < cost.total c.arcs := by
  have ⟨undirected, refuted⟩ := Bool.and_eq_true_iff.1 checked
  have fit := c.fits_parts (sets := proof.parts) (fun _ => by simp_all) (cost.pairs C.moves)
  let parts := C.parts (cost.pairs C.moves) proof.parts
  refine Int.not_le.1 fun cheap =>
    refutes_sound (x := point c (parts.map (·.count c)) (levels parts)) (fun i => ?_) refuted
      (fun _ mem => ?_) (List.mem_singleton_self _) (firstCase_allows c)
  · show _ → i < C.moves.length + (levels parts).length
    clear checked refuted fit; unfold point; grind
  · obtain ⟨rule, _, rfl⟩ := Array.mem_map.1 mem
    exact rowOf_holds c fit (rule.holds c facts cheap rfl fit)

end Hamtour.Linear
