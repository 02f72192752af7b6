import Hamtour.Bounds.Given
import Hamtour.Reading

/-! # Best tours

A proof by inequalities bounds the cycles of a problem's closed graph, and so its tours. A tour that
attains the bound is best.
-/

namespace Hamtour

namespace Linear

/-- As in a certificate. In a list of lists, each inner list comes after its length. -/
def Rule.read : String → List Int → Rule
  | "degree", [v] => .degree v.toNat
  | "indegree", [v] => .indegree v.toNat
  | "star", v :: _ :: heads => .star v.toNat (heads.map Int.toNat)
  | "cut", _ :: _ :: _ :: set => .cut (set.map Int.toNat)
  | "comb", sets =>
    let sets := (readParts sets).map (·.map Int.toNat)
    .comb sets.head! sets.tail
  | "part", p :: own :: coefficients => .part p.toNat own coefficients.toArray
  | "other", cycle => .other (cycle.map Int.toNat)
  | "cost", _ => .cost
  | "sum", [i, sign] => .capped [i.toNat] (sign < 0)
  | "balance", [_, i, j, sign] => .capped [i.toNat, j.toNat] (sign < 0)
  | "image", [u, v] => .image u.toNat v.toNat
  | _, _ => .cut []

def inPairs : List Int → List (Nat × Int)
  | i :: k :: rest => (i.toNat, k) :: inPairs rest
  | _ => []

/-- A line for each part, rule and step. A step is the two ends of a move and then -1, or else it is
rows and multipliers in turn. -/
def Proof.read (parts rules steps : String) : Proof where
  parts := ((readRows parts).filter (· ≠ [])).map fun ends => (inPairs ends).map (.map id Int.toNat)
  rules := (readNamed rules).map fun (name, numbers) => .read name numbers
  steps := (readRows steps).map fun
    | [u, v, _] => .inl (u.toNat, v.toNat)
    | multiples => .inr (inPairs multiples)

end Linear

namespace Problem

variable {V : Type} {G : Graph V} [DecidableEq V] (P : Problem V) (N : Numbering G)
  (extra : List (Constraint V))

/-- Whether the proof shows that every tour costs more than `most`. -/
def exceeds (proof : Linear.Proof) (cost : Cost) (most : Int) : Bool :=
  2 ≤ N.size && proof.check (P.closed N) (P.given N extra) cost most

theorem lt_cost {proof cost most} (h : P.exceeds N extra proof cost most) {t}
    (isTour : IsTour G P.kind t) (meets : P.condition G extra t) :
    most < cost.total (steps .cycle (P.close N t)) := by
  simp only [exceeds, Bool.and_eq_true, decide_eq_true_eq] at h
  exact Linear.Proof.sound h.2 _ (given_holds N h.1 isTour meets)

theorem no_tour_by_inequalities (proof) (h : P.exceeds N extra proof {} 0) :
    ¬ HasTour G P.kind (P.condition G extra) := fun ⟨_, isTour, meets⟩ => by
  simpa [Cost.total] using P.lt_cost N extra h isTour meets

/-- No tour keeps to this end of the range of sum number `i`. -/
theorem no_tour_within (i : Nat) (isLow : Bool) (proof)
    (h : (N.cap extra [i] isLow).any fun cap => P.exceeds N extra proof cap.1 cap.2) :
    ¬ HasTour G P.kind (P.condition G extra) := fun ⟨_, isTour, meets⟩ =>
  have ⟨_, given, checked⟩ := (Option.any_eq_true ..).1 h
  Int.not_le.2 (P.lt_cost N extra checked isTour meets) (le_cap N isTour meets given)

/-- `tour` holds the numbers of a best tour's vertices. -/
theorem leastCost (tally : Tally V) {value : Int} (tour : List Nat) (proof)
    (h : P.accepts N extra tour && tally.of P.kind (tour.map N.vertex) = value &&
      P.exceeds N extra proof (tally.cost N) (value - 1)) :
    LeastCost G P.kind (tally.of P.kind) value (P.condition G extra) := by
  simp only [Bool.and_eq_true, decide_eq_true_eq] at h
  have ⟨isTour, meets⟩ := of_accepts h.1.1
  refine ⟨⟨_, isTour, meets, h.1.2⟩, fun t isTour meets => Int.le_of_sub_one_lt ?_⟩
  exact total_close N tally isTour.isPartial ▸ P.lt_cost N extra h.2 isTour meets

theorem greatestCost (tally : Tally V) {value : Int} (tour : List Nat) (proof)
    (h : P.accepts N extra tour && tally.of P.kind (tour.map N.vertex) = value &&
      P.exceeds N extra proof (tally.cost N).neg (-value - 1)) :
    GreatestCost G P.kind (tally.of P.kind) value (P.condition G extra) := by
  simp only [Bool.and_eq_true, decide_eq_true_eq] at h
  have ⟨isTour, meets⟩ := of_accepts h.1.1
  refine ⟨⟨_, isTour, meets, congrArg (-·) h.1.2⟩, fun t isTour meets => Int.le_of_sub_one_lt ?_⟩
  simpa only [Cost.total_neg, total_close N tally isTour.isPartial]
    using P.lt_cost N extra h.2 isTour meets

end Problem

end Hamtour
