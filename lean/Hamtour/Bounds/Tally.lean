import Hamtour.Bounds.Costs
import Hamtour.Partial

/-! # Weights, turns and crossings, on the closed graph

A step at the hub weighs nothing, and is in no pair. So a tour costs what its loop does.
-/

namespace Hamtour

variable {V : Type} {G : Graph V} {kind : Kind} {t : List V}

/-! ## Successive steps are those that meet -/

/-- The place after `i`, in a tour of `n` vertices. -/
def Kind.after (n i : Nat) : Kind → Nat
  | .path => i + 1
  | .cycle => (i + 1) % n

theorem getElem?_steps {i u v} : (steps kind t)[i]? = some (u, v) ↔
    t[i]? = some u ∧ t[kind.after t.length i]? = some v := by
  cases kind <;> simp only [steps, Kind.after, List.getElem?_zip_eq_some]
  case path => rw [List.getElem?_drop, Nat.add_comm]
  refine and_congr_right fun hu => ?_
  have hi : i < t.length := (List.getElem?_eq_some_iff.1 hu).1
  by_cases h : i + 1 < t.length
  · rw [Nat.mod_eq_of_lt h, List.getElem?_append_left (by simp; omega), List.getElem?_drop,
      Nat.add_comm]
  · rw [show i + 1 = t.length by omega, Nat.mod_self, List.getElem?_append_right (by simp; omega),
      show i - (t.drop 1).length = 0 by simp; omega, List.getElem?_take_of_lt Nat.one_pos]

theorem mem_steps_steps (once : t.Nodup) {a b} :
    (a, b) ∈ steps kind (steps kind t) ↔ a ∈ steps kind t ∧ b ∈ steps kind t ∧ a.2 = b.1 := by
  have after (i) : kind.after (steps kind t).length i = kind.after t.length i := by
    cases kind
    · exact congrArg ((i + 1) % ·)
        (by cases t <;> simp [steps] : (steps .cycle t).length = t.length)
    · rfl
  constructor
  · intro h
    have ⟨i, here⟩ := List.mem_iff_getElem?.1 h
    have ⟨first, second⟩ := getElem?_steps.1 here
    exact ⟨(mem_of_mem_steps h).1, (mem_of_mem_steps h).2, Option.some.inj <|
      (getElem?_steps.1 first).2.symm.trans (after i ▸ (getElem?_steps.1 second).1)⟩
  · rintro ⟨ha, hb, meet⟩
    have ⟨i, first⟩ := List.mem_iff_getElem?.1 ha
    have ⟨j, second⟩ := List.mem_iff_getElem?.1 hb
    have head := (getElem?_steps.1 first).2
    have next := (List.getElem?_inj (List.getElem?_eq_some_iff.1 head).1 once).1
      (head.trans (meet ▸ (getElem?_steps.1 second).1.symm))
    exact List.mem_of_getElem? (getElem?_steps.2 ⟨first, by rwa [after, next]⟩)

theorem countPairs_eq_length {α : Type} (test) (l : List α) :
    countPairs test l = (l.flatMap fun a => l.filter (test a)).length := by
  have length {β : Type} (m : List β) : (m.length : Int) = sumOver m fun _ => 1 := by simp
  rw [length, sumOver_flatMap]
  simp only [countPairs, sumOver_filter, bit]

theorem countP_steps_steps [DecidableEq V] (once : t.Nodup) (test : (V × V) × V × V → Bool) :
    (steps kind (steps kind t)).countP test =
      countPairs (fun a b => a.2 = b.1 && test (a, b)) (steps kind t) := by
  have steps_once := nodup_steps (kind := kind) once
  have perm : (steps kind (steps kind t)).Perm
      ((steps kind t).flatMap fun a => ((steps kind t).filter (a.2 = ·.1)).map (a, ·)) := by
    refine (List.perm_ext_iff_of_nodup (nodup_steps steps_once) ?_).2 fun (a, b) => ?_
    · exact List.pairwise_flatMap.2
        ⟨fun _ _ => List.pairwise_map.2 ((steps_once.filter _).imp (by simp +contextual)),
          steps_once.imp (by grind)⟩
    · simp only [mem_steps_steps once, List.mem_flatMap, List.mem_map, List.mem_filter]; grind
  rw [← sumOver_bit, sumOver_perm perm, sumOver_flatMap]
  refine sumOver_congr fun a _ => ?_
  rw [sumOver_map, sumOver_filter]
  exact sumOver_congr fun b _ => by by_cases h : a.2 = b.1 <;> simp [h]

/-! ## A tally as a cost -/

variable (N : Numbering G)

def isBelow (n : Nat) (a : Arc) : Bool := a.1 < n && a.2 < n

def Tally.cost : Tally V → Cost
  | .weight w => { move a b := if isBelow N.size (a, b) then w (N.vertex a) (N.vertex b) else 0 }
  | .bends bend =>
    { pair a b := a.2 = b.1 && isBelow N.size a && isBelow N.size b &&
        bend (N.vertex a.1) (N.vertex a.2) (N.vertex b.2)
      perPair := 1 }
  | .pairs pair =>
    { pair a b := isBelow N.size a && isBelow N.size b &&
        pair (N.vertex a.1, N.vertex a.2) (N.vertex b.1, N.vertex b.2)
      perPair := 1 }

theorem Tally.total_steps (tally : Tally V) (part : IsPartial G kind t) :
    (tally.cost N).total (steps kind (t.map N.number)) = tally.of kind t := by
  have ends {a : V × V} (step : a ∈ steps kind t) : G.IsVertex a.1 ∧ G.IsVertex a.2 :=
    (mem_of_mem_steps step).imp (part.1 _) (part.1 _)
  have pairs {p q : V × V → V × V → Bool}
      (h : ∀ a ∈ steps kind t, ∀ b ∈ steps kind t, p a b = q a b) :
      countPairs p (steps kind t) = countPairs q (steps kind t) :=
    sumOver_congr fun a ha => sumOver_congr fun b hb => congrArg bit (h a ha b hb)
  classical
  rw [steps_map, Cost.total, sumOver_map, countPairs_map]
  cases tally <;> simp only [cost, of, sumOver_const, Int.mul_zero, Int.zero_mul, Int.one_mul,
    Int.add_zero, Int.zero_add]
  · exact sumOver_congr fun a ha => by simp [isBelow, N.number_lt, N.vertex_number, ends ha]
  · rw [countP_steps_steps part.2.once]
    refine pairs fun a ha b hb => ?_
    have meet : N.number a.2 = N.number b.1 ↔ a.2 = b.1 := ⟨N.number_inj (ends ha).2, congrArg _⟩
    simp [isBelow, N.number_lt, N.vertex_number, ends ha, ends hb, meet]
  · rw [← countPairs_eq_length]
    exact pairs fun a ha b hb => by simp [isBelow, N.number_lt, N.vertex_number, ends ha, ends hb]

theorem Tally.total_filter (tally : Tally V) (arcs : List Arc) :
    (tally.cost N).total (arcs.filter (isBelow N.size)) = (tally.cost N).total arcs := by
  have drop {f : Arc → Int} (h : ∀ a, isBelow N.size a = false → f a = 0) :
      sumOver (arcs.filter (isBelow N.size)) f = sumOver arcs f :=
    (sumOver_filter _).trans (sumOver_congr fun a _ => by have := h a; grind)
  have free (a) (h : isBelow N.size a = false) : (tally.cost N).move a.1 a.2 = 0 ∧
      ∀ b, (tally.cost N).pair a b = false ∧ (tally.cost N).pair b a = false := by
    cases tally <;> simp [cost, h]
  rw [Cost.total, Cost.total, countPairs, drop fun a h => (free a h).1,
    drop fun a h => by simp [(free a h).2]]
  exact congrArg (_ + _ * ·) (sumOver_congr fun a _ => drop fun b h => by simp [(free b h).2])

theorem Problem.total_close {P : Problem V} (tally : Tally V) (part : IsPartial G P.kind t) :
    (tally.cost N).total (steps .cycle (P.close N t)) = tally.of P.kind t := by
  have ⟨first, last, head, tail⟩ := part.2.exists_ends
  rw [← tally.total_steps N part, ← tally.total_filter, P.steps_close N head tail,
    ← tally.total_filter N (steps ..), List.filter_append]
  unfold hubs
  split <;> simp [isBelow]

/-! ## The ranges that a problem asks for -/

/-- A cost lies in a range. It ignores the vertices from `cells` on. -/
structure Range where
  cells : Nat
  cost : Cost
  (low high : Option Int)

def Range.Holds (range : Range) (l : List Nat) : Prop :=
  Within range.low range.high (range.cost.total (steps .cycle l)) ∧
    range.cost.total ((steps .cycle l).filter (isBelow range.cells)) =
      range.cost.total (steps .cycle l)

/-- One number names a sum. Two name the difference between two axes of a balanced tour. -/
def Numbering.ranges (extra : List (Constraint V)) : List Nat → List Range
  | [i] => (extra.filterMap fun
    | .within tally low high => some ⟨N.size, tally.cost N, low, high⟩
    | _ => none)[i]?.toList
  | [i, j] => extra.flatMap fun
    | .balanced axes changes =>
      let difference := Tally.weight fun u v => bit (changes i (u, v)) + -1 * bit (changes j (u, v))
      if i < axes ∧ j < axes then [⟨N.size, difference.cost N, some (-2), some 2⟩] else []
    | _ => []
  | _ => []

theorem Problem.ranges_hold {P : Problem V} {extra} (part : IsPartial G P.kind t)
    (condition : P.condition G extra t) (key) :
    ∀ range ∈ N.ranges extra key, range.Holds (P.close N t) := by
  have more := (condition_iff.1 condition).2
  have holds (tally : Tally V) {low high} (h : Within low high (tally.of P.kind t)) :
      Range.Holds ⟨N.size, tally.cost N, low, high⟩ (P.close N t) :=
    ⟨(total_close N tally part).symm ▸ h, tally.total_filter N _⟩
  intro range given
  unfold Numbering.ranges at given
  split at given
  · have ⟨constraint, listed, made⟩ :=
      List.mem_filterMap.1 (List.mem_of_getElem? (Option.mem_toList.1 given))
    split at made <;> cases made
    exact holds _ (Constraint.holds_within.1 (more _ listed))
  next i j =>
    have ⟨constraint, listed, made⟩ := List.mem_flatMap.1 given
    split at made <;>
      simp only [List.mem_ite_nil_right, List.mem_singleton, List.not_mem_nil] at made
    next axes changes =>
    obtain ⟨⟨hi, hj⟩, rfl⟩ := made
    have there := more _ listed i (List.mem_range.2 hi) j (List.mem_range.2 hj)
    have back := more _ listed j (List.mem_range.2 hj) i (List.mem_range.2 hi)
    refine holds _ (show Within _ _ (sumOver _ fun a => bit (changes i a) + -1 * bit (changes j a))
      from ?_)
    simp only [Within, sumOver_add, sumOver_mul, sumOver_bit, Option.mem_some, forall_eq']
    omega
  · contradiction

end Hamtour
