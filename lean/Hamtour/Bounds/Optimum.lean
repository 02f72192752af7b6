import Hamtour.Bounds.Costs
import Hamtour.Bounds.Proof
import Hamtour.Reading
import Hamtour.Statement

/-! # Best tours

A proof by inequalities bounds the cycles of a problem's closed graph, and so its tours. A tour that
attains the bound is best. The proof may ignore a constraint, since that only adds tours.
-/

namespace Hamtour

namespace Linear

/-- The first number of a line names the rule. In a comb, -1 comes before each tooth. -/
def Rule.read : List Int → Rule
  | [0, v] => .degree v.toNat
  | [1, v] => .indegree v.toNat
  | 2 :: set => .cut (set.map Int.toNat)
  | 3 :: sets =>
    let sets := (sets.splitOn (-1)).map (·.map Int.toNat)
    .comb sets.head! sets.tail
  | 4 :: v :: own :: edges => .part v.toNat own (inPairs edges)
  | 5 :: cycle => .other (cycle.map Int.toNat)
  | _ => .cost
where
  inPairs : List Int → List (Nat × Int)
    | i :: k :: rest => (i.toNat, k) :: inPairs rest
    | _ => []

/-- A line for each rule, and one for each step: a variable, or rows and multipliers in turn. -/
def Proof.read (rules steps : String) : Proof where
  rules := (readRows rules).map .read
  steps := (readRows steps).map fun
    | [i] => .split i.toNat
    | multiples => .sum (Rule.read.inPairs multiples)

end Linear

namespace Problem

variable {V : Type} {G : Graph V} (P : Problem V) (N : Numbering G) (extra : List (Constraint V))
  {cost : Cost} {f : List V → Int}

/-- Whether the proof shows that every tour costs more than `most`. -/
def exceeds (proof : Linear.Proof) (cost : Cost) (most : Int) : Bool :=
  2 ≤ N.size && proof.check (P.closed N) cost most

theorem lt_cost (measures : cost.Measures P N f) {proof most} (h : P.exceeds N proof cost most) {t}
    (isTour : IsTour G P.kind t) (meets : P.condition G extra t) : most < f t := by
  simp only [exceeds, Bool.and_eq_true, decide_eq_true_eq] at h
  let c := cycle N h.1 isTour (condition_iff.1 meets).1
  exact measures t isTour c rfl ▸ Linear.Proof.sound h.2 c

theorem no_tour_by_inequalities (proof) (h : P.exceeds N proof {} 0) :
    ¬ HasTour G P.kind (P.condition G extra) := by
  simp only [exceeds, Bool.and_eq_true, decide_eq_true_eq] at h
  exact no_tour_with extra (no_tour_of_refuted N h.1 (Linear.Proof.refuted h.2))

/-- The constraint number `i` asks for a cost of at most `most`, and no tour has that. -/
theorem no_tour_within (measures : cost.Measures P N f) (most : Int) (i : Nat)
    (asks : ∀ t, extra[i]?.elim True (·.Holds G P.kind t) → f t ≤ most) (proof)
    (h : P.exceeds N proof cost most) : ¬ HasTour G P.kind (P.condition G extra) :=
  fun ⟨t, isTour, meets⟩ => Int.not_le.2 (P.lt_cost N extra measures h isTour meets) <| asks t <| by
    cases given : extra[i]? with
    | none => trivial
    | some constraint => exact (condition_iff.1 meets).2 constraint (List.mem_of_getElem? given)

variable [DecidableEq V]

/-- `tour` holds the numbers of a best tour's vertices. -/
theorem leastCost (measures : cost.Measures P N f) {value : Int} (tour : List Nat) (proof)
    (h : P.accepts N extra tour && f (tour.map N.vertex) = value &&
      P.exceeds N proof cost (value - 1)) :
    LeastCost G P.kind f value (P.condition G extra) := by
  simp only [Bool.and_eq_true, decide_eq_true_eq] at h
  have ⟨isTour, meets⟩ := of_accepts h.1.1
  exact ⟨⟨_, isTour, meets, h.1.2⟩, fun t isTour meets =>
    Int.le_of_sub_one_lt (P.lt_cost N extra measures h.2 isTour meets)⟩

theorem greatestCost (measures : cost.Measures P N f) {value : Int} (tour : List Nat) (proof)
    (h : P.accepts N extra tour && -f (tour.map N.vertex) = -value &&
      P.exceeds N proof cost.neg (-value - 1)) :
    GreatestCost G P.kind f value (P.condition G extra) :=
  P.leastCost N extra measures.neg tour proof h

end Problem

end Hamtour
