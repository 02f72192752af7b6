import Hamtour.Bounds.Tally
import Hamtour.Clauses.Adder
import Hamtour.Clauses.Moves

/-! # The premises `sum` and `balance`

A cost is a weighted sum of the arcs, and of a gate for each costly pair of edges, which says that
both are taken. The adder keeps that sum in its range.
-/

namespace Hamtour.Setting

open Adder

variable (S : Setting) {l : List Nat}

def arcsBelow (cells : Nat) : List Arc :=
  (List.range cells).flatMap fun a => ((S.out a).filter (· < cells)).map (a, ·)

abbrev made (a : Arc) : Literal (Local Var) := yes (.shared (arc a))

def bothGate (pair : (Arc × Arc) × Nat) : Gate Var :=
  let ((e, f), k) := pair
  ⟨k, [e, e.swap, f, f.swap].map made, fun made => (made.take 2).any id && (made.drop 2).any id⟩

def rangeRule (range : Range) : List (Group Var) :=
  let (cost, arcs) := (range.cost, S.arcsBelow range.cells)
  let edges := arcs.filter fun a => a.1 < a.2
  let pairs := (cost.pairs edges).zipIdx
  provided (cost.perPair ≠ 0 → cost.IsFair edges ∧ ∀ a ∈ arcs, S.OneWay a.1 a.2 ∧ a.1 ∈ S.out a.2)
    fun _ => inRange (pairs.map bothGate)
      (arcs.map (fun a => (cost.move a.1 a.2, made a)) ++
        pairs.map fun p => (cost.perPair, wire p.2))
      range.low range.high

theorem mem_arcsBelow {cells a} : a ∈ S.arcsBelow cells ↔ a.2 ∈ S.out a.1 ∧ isBelow cells a := by
  simp only [arcsBelow, List.mem_flatMap, List.mem_map, List.mem_filter, isBelow]; grind

variable {S} (h : S.Allows l)
include h

theorem Allows.nodup_arcsBelow (cells) : (S.arcsBelow cells).Nodup :=
  List.pairwise_flatMap.2 ⟨fun a _ => List.pairwise_map.2 (((h.tidy a).1.filter _).imp (by simp)),
    List.nodup_range.imp (by grind)⟩

theorem Allows.areSteps {cells}
    (valid : ∀ a ∈ S.arcsBelow cells, S.OneWay a.1 a.2 ∧ a.1 ∈ S.out a.2) :
    AreSteps ((S.arcsBelow cells).filter fun a => a.1 < a.2)
      ((steps .cycle l).filter (isBelow cells)) := by
  have legal {a} (step : a ∈ (steps .cycle l).filter (isBelow cells)) : a ∈ S.arcsBelow cells :=
    S.mem_arcsBelow.2 ((List.mem_filter.1 step).imp_left (h.legal · |>.1))
  have oneWay (a) (step : a ∈ (steps .cycle l).filter (isBelow cells)) : a.swap ∉ steps .cycle l :=
    h.oneWay (valid a (legal step)).1 (List.mem_filter.1 step).1
  refine ⟨(h.nodup_arcsBelow _).filter _, by simp, (nodup_steps h.once).filter _, fun a step => ?_,
    fun a step back => oneWay a step (List.mem_filter.1 back).1, ?_⟩
  · have there := legal step
    have back := (valid a there).2
    have loop := oneWay a step
    simp only [takes, List.mem_filter, mem_arcsBelow, isBelow, Prod.swap] at there step loop ⊢
    clear legal oneWay valid; grind
  · rintro ⟨u, v⟩ first ⟨u', v'⟩ second (⟨⟨⟩⟩ | ⟨⟨⟩⟩) <;> rw [List.mem_filter] at first second
    · rw [h.next_unique first.1 second.1]
    · rw [h.prev_unique first.1 second.1]

omit h in
theorem mem_of_mem_pairsWhere {α : Type} {test} {m : List α} {pair} (h : pair ∈ pairsWhere test m) :
    pair.1 ∈ m ∧ pair.2 ∈ m := by
  induction m <;> simp only [pairsWhere] at h <;> grind

theorem Allows.rangeRule {range : Range} (holds : range.Holds l) :
    Obeyed l (S.rangeRule range) := by
  unfold Setting.rangeRule
  refine .provided fun valid => inRange_sound fun own gates => ?_
  have truth (a : Arc) :
      (made a).truth (Local.meaning (Var.Holds l) own) = (a ∈ steps .cycle l : Bool) :=
    Bool.eq_iff_iff.2 (by simp [← Literal.holds_iff])
  refine cast (congrArg (Within _ _) ?_) holds.1
  rw [← holds.2, Cost.total, sumOver_append, sumOver_map, sumOver_map]
  congr 1
  · have perm : ((steps .cycle l).filter (isBelow range.cells)).Perm
        ((S.arcsBelow range.cells).filter (· ∈ steps .cycle l)) :=
      (List.perm_ext_iff_of_nodup ((nodup_steps h.once).filter _)
        ((h.nodup_arcsBelow _).filter _)).2 fun a => by
          have := @h.legal a.1 a.2
          simp only [List.mem_filter, mem_arcsBelow]; clear gates valid truth; grind
    rw [sumOver_perm perm, sumOver_filter]
    exact sumOver_congr fun a _ => by by_cases step : a ∈ steps .cycle l <;> simp [truth, step]
  by_cases none : range.cost.perPair = 0
  · simp [none]
  rw [sumOver_mul, Cost.countPairs_eq (h.areSteps (valid none).2) none (valid none).1]
  congr 1
  conv => lhs; rw [← List.zipIdx_map_fst 0 (Cost.pairs ..), sumOver_map]
  refine sumOver_congr fun ((e, f), k) listed => congrArg bit ?_
  have costly := List.fst_mem_of_mem_zipIdx listed
  rw [Cost.pairs, if_neg none] at costly
  have below := mem_of_mem_pairsWhere costly
  simp only [List.mem_filter, mem_arcsBelow, isBelow, Bool.and_eq_true, decide_eq_true_eq] at below
  refine .trans ?_ (gates _ (List.mem_map_of_mem listed)).symm
  simp only [bothGate, List.map, truth]
  simp [takesBoth, takes, isBelow, below]

end Hamtour.Setting
