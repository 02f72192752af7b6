import Hamtour.Bounds.Sums

/-! # Costs on steps, and on pairs of steps

A turn is a pair of steps, and so is a crossing. The rules know only whether a tour takes an edge,
and not in which direction. So they need a cost to be *fair*: two edges that cost anything cost the
same, in whichever directions a tour can take them both. The pairs can then be counted by edges.
-/

namespace Hamtour

abbrev Arc := Nat × Nat

theorem sumOver_range_getElem! (l : List Nat) (f : Nat → Int) :
    sumOver (List.range l.length) (f l[·]!) = sumOver l f := by
  rw [← sumOver_map]
  exact congrArg (sumOver · f) (List.ext_getElem (by simp) fun i _ h => by simp [h])

/-- How many ordered pairs from a list pass a test. -/
def countPairs {α : Type} (test : α → α → Bool) (l : List α) : Int :=
  sumOver l fun a => sumOver l fun b => bit (test a b)

theorem countPairs_perm {α : Type} {test} {l m : List α} (h : l.Perm m) :
    countPairs test l = countPairs test m := by
  simp only [countPairs, sumOver_perm h]

theorem countPairs_map {α β : Type} (test) (f : α → β) (l : List α) :
    countPairs test (l.map f) = countPairs (fun a b => test (f a) (f b)) l := by
  simp only [countPairs, sumOver_map]

/-- Each step costs its `move`, and each ordered `pair` of steps costs `perPair`. -/
structure Cost where
  move : Nat → Nat → Int := fun _ _ => 0
  pair : Arc → Arc → Bool := fun _ _ => false
  perPair : Int := 0

def Cost.total (cost : Cost) (arcs : List Arc) : Int :=
  (sumOver arcs fun a => cost.move a.1 a.2) + cost.perPair * countPairs cost.pair arcs

theorem Cost.total_perm (cost : Cost) {l m} (h : l.Perm m) : cost.total l = cost.total m := by
  rw [total, total, sumOver_perm h, countPairs_perm h]

/-- The opposite cost, for maximising. -/
def Cost.neg (cost : Cost) : Cost :=
  { cost with move u v := -cost.move u v, perPair := -cost.perPair }

theorem Cost.total_neg (cost : Cost) (arcs) : cost.neg.total arcs = -cost.total arcs := by
  have := sumOver_mul (l := arcs) (f := fun a => cost.move a.1 a.2) (-1)
  simp only [Int.neg_mul, Int.one_mul] at this
  simp only [total, neg, this, Int.neg_mul, Int.neg_add]

def Within (low high : Option Int) (x : Int) : Prop := (∀ a ∈ low, a ≤ x) ∧ ∀ b ∈ high, x ≤ b

/-- These arcs take the edge, one way or the other. -/
def takes (arcs : List Arc) (e : Arc) : Bool := e ∈ arcs || e.swap ∈ arcs

def takesBoth (arcs : List Arc) (pair : Arc × Arc) : Bool := takes arcs pair.1 && takes arcs pair.2

/-- The pairs from a list that pass a test, each with the earlier member first. -/
def pairsWhere {α : Type} (test : α → α → Bool) : List α → List (α × α)
  | [] => []
  | e :: later => (later.filter (test e)).map (e, ·) ++ pairsWhere test later

theorem countP_pairsWhere {α : Type} {ordered test : α → α → Bool} {made : α → Bool} {l : List α}
    (alone : ∀ e ∈ l, ordered e e = false)
    (once : l.Pairwise fun e f => made e → made f →
      bit (ordered e f) + bit (ordered f e) = bit (test e f)) :
    sumOver (pairsWhere test l) (fun pair => bit (made pair.1 && made pair.2)) =
      countPairs ordered (l.filter made) := by
  induction once with
  | nil => rfl
  | @cons e later first _ ih =>
    rw [List.forall_mem_cons] at alone
    rw [pairsWhere, sumOver_append, ih alone.2, sumOver_map, sumOver_filter]
    cases taken : made e
    · simp [taken]
    have own : sumOver later (fun f => if test e f then bit (made f) else 0) =
        sumOver (later.filter made) fun f => bit (ordered e f) + bit (ordered f e) := by
      rw [sumOver_filter]
      refine sumOver_congr fun f listed => ?_
      cases also : made f
      · simp
      · rw [first f listed taken also]; cases test e f <;> rfl
    simp only [taken, Bool.true_and, own, List.filter_cons_of_pos taken, countPairs, sumOver_cons,
      sumOver_add, alone.1, bit_false]
    omega

namespace Cost

variable (cost : Cost) (edges : List Arc)

def isCostly (e f : Arc) : Bool :=
  let either (a b : Arc) := cost.pair a b || cost.pair b a
  either e f || either e f.swap || either e.swap f || either e.swap f.swap

/-- The pairs of these edges that cost something. -/
def pairs : List (Arc × Arc) := if cost.perPair = 0 then [] else pairsWhere cost.isCostly edges

/-- Two steps of a tour have neither the same tail nor the same head. -/
abbrev IsFair : Prop :=
  (∀ e ∈ edges, ∀ a ∈ [e, e.swap], cost.pair a a = false) ∧
    edges.Pairwise fun e f => cost.isCostly e f → ∀ a ∈ [e, e.swap], ∀ b ∈ [f, f.swap],
      a.1 = b.1 ∨ a.2 = b.2 ∨ cost.pair a b ≠ cost.pair b a

end Cost

/-- The steps of a tour in an undirected graph, of which these are the edges. -/
structure AreSteps (edges arcs : List Arc) : Prop where
  edges_once : edges.Nodup
  upward : ∀ e ∈ edges, e.1 < e.2
  once : arcs.Nodup
  listed : ∀ a ∈ arcs, takes edges a
  oneWay : ∀ a ∈ arcs, a.swap ∉ arcs
  apart : ∀ a ∈ arcs, ∀ b ∈ arcs, a.1 = b.1 ∨ a.2 = b.2 → a = b

theorem Cost.countPairs_eq {cost : Cost} {edges arcs} (h : AreSteps edges arcs)
    (some : cost.perPair ≠ 0) (fair : cost.IsFair edges) :
    countPairs cost.pair arcs =
      sumOver (cost.pairs edges) fun pair => bit (takesBoth arcs pair) := by
  let way (e : Arc) := if e ∈ arcs then e else e.swap
  have either (e) : way e ∈ [e, e.swap] := by grind
  have taken {e} (made : takes arcs e) : way e ∈ arcs := by grind [takes]
  have differ : edges.Pairwise fun e f => way e ≠ way f := h.edges_once.imp_of_mem fun he hf => by
    have := h.upward _ he; have := h.upward _ hf
    clear either taken fair; grind [Prod.swap]
  have perm : ((edges.filter (takes arcs)).map way).Perm arcs := by
    refine (List.perm_ext_iff_of_nodup (List.pairwise_map.2 (differ.filter _)) h.once).2 fun a => ?_
    simp only [List.mem_map, List.mem_filter]
    refine ⟨fun ⟨_, ⟨_, made⟩, same⟩ => same ▸ taken made, fun step => ?_⟩
    obtain listed | listed : a ∈ edges ∨ a.swap ∈ edges := by simpa [takes] using h.listed a step
    · exact ⟨_, ⟨listed, by simp [takes, step]⟩, if_pos step⟩
    · exact ⟨_, ⟨listed, by simp [takes, step]⟩, if_neg (h.oneWay a step)⟩
  rw [← countPairs_perm perm, countPairs_map, pairs, if_neg some]
  refine (countP_pairsWhere (made := takes arcs) (ordered := fun e f => cost.pair (way e) (way f))
    (fun e listed => fair.1 e listed _ (either e)) ?_).symm
  refine (differ.and fair.2).imp fun {e f} ⟨differ, fair⟩ first second => ?_
  cases costly : cost.isCostly e f
  · simp only [isCostly, Bool.or_eq_false_iff] at costly
    simp only [way]; split <;> split <;> simp [costly]
  · have apart := mt (h.apart _ (taken first) _ (taken second)) differ
    have one := (or_assoc.2 (fair costly _ (either e) _ (either f))).resolve_left apart
    revert one
    cases cost.pair (way e) (way f) <;> cases cost.pair (way f) (way e) <;> simp

end Hamtour
