import Hamtour.Bounds.Inequality

/-! # The rules `cut` and `comb`

Each vertex of a set has two steps. A step within the set uses two of these, and a step across its
border one. So a bound on the crossings is a bound on the steps within, and a cycle crosses the
border of a proper set at least twice.

A *comb* is a handle, and k disjoint teeth that each lie partly in it (Grötschel and Padberg, 1979).
A tooth's border is crossed twice. If the handle's border is not crossed within the tooth, the
tooth's two pieces are each entered and left from outside it, which makes four. So the borders are
crossed at least 3k times in all.
-/

namespace Hamtour

open Inequality

/-- A set of vertices, as a mark for each. -/
abbrev Marks := Array Bool

@[inline] def Marks.has (S : Marks) (v : Nat) : Bool := S.getD v false

def Marks.ofList (size : Nat) (vertices : List Nat) : Marks :=
  vertices.foldl (·.setIfInBounds · true) (.replicate size false)

variable {C : Closed} {counts : List Nat} (c : Cycle C)

/-- How many vertices the set has. -/
def Closed.card (C : Closed) (S : Nat → Bool) : Int := sumOver (List.range C.size) (bit <| S ·)

/-- The set has some vertex, and lacks another. -/
abbrev Closed.Proper (C : Closed) (S : Nat → Bool) : Prop :=
  (∃ u < C.size, S u) ∧ ∃ v < C.size, ¬ S v

namespace Cycle

def within (S : Nat → Bool) : Int := c.total fun a b => bit (S a && S b)

def crossings (S : Nat → Bool) : Int := c.total fun a b => bit (S a != S b)

theorem crossings_eq (S : Nat → Bool) : c.crossings S = 2 * (C.card S - c.within S) := by
  have heads := c.total_heads (bit <| S ·)
  have both : c.total (fun a b => bit (S a) + bit (S b)) =
      c.total fun a b => bit (S a != S b) + (bit (S a && S b) + bit (S a && S b)) :=
    c.total_congr fun a b => by cases S a <;> cases S b <;> rfl
  simp only [total_add, heads] at both
  simp only [crossings, within, Closed.card, total] at both ⊢
  omega

theorem two_le_crossings {S : Nat → Bool} (proper : C.Proper S) : 2 ≤ c.crossings S := by
  have ⟨⟨u, hu, inside⟩, v, hv, outside⟩ := proper
  have ⟨w, hw, here, there⟩ := c.leaves (S ·) hu hv inside outside
  have positive : 1 ≤ c.crossings S := by
    simpa [here, there, crossings, total] using
      sumOver_gap (f := fun _ => 0) (g := fun a => bit (S a != S (c.next a)))
        (fun _ _ => by unfold bit; omega) (List.mem_range.2 hw)
  have := c.crossings_eq S
  omega

/-- The steps within a tooth that cross the handle's border. -/
def crossingsIn (tooth handle : Nat → Bool) : Int :=
  c.total fun a b => bit (tooth a && tooth b && handle a != handle b)

/-- A tooth lies partly in the handle and partly outside, and is not everything. -/
abbrev _root_.Hamtour.Closed.IsTooth (C : Closed) (handle tooth : Nat → Bool) : Prop :=
  C.Proper tooth ∧ C.Proper (fun v => tooth v && handle v) ∧ C.Proper fun v => tooth v && !handle v

theorem three_le_tooth {handle tooth : Nat → Bool} (h : C.IsTooth handle tooth) :
    3 ≤ c.crossings tooth + c.crossingsIn tooth handle := by
  have pieces :
      c.crossings (fun v => tooth v && handle v) + c.crossings (fun v => tooth v && !handle v) =
        c.crossings tooth + (c.crossingsIn tooth handle + c.crossingsIn tooth handle) := by
    simp only [crossings, crossingsIn, ← total_add]
    exact c.total_congr fun a b => by
      cases tooth a <;> cases tooth b <;> cases handle a <;> cases handle b <;> rfl
  have := c.two_le_crossings h.1
  have := c.two_le_crossings h.2.1
  have := c.two_le_crossings h.2.2
  have := c.crossings_eq tooth
  have : 0 ≤ c.crossingsIn tooth handle := by simp only [crossingsIn, total, sumOver_bit]; omega
  omega

/-- A crossing of the handle's border lies in one tooth at most. -/
theorem crossingsIn_le (handle : Nat → Bool) {teeth : List Marks}
    (disjoint : ∀ v < C.size, teeth.countP (·.has v) ≤ 1) :
    sumOver teeth (fun tooth => c.crossingsIn tooth.has handle) ≤ c.crossings handle := by
  simp only [crossingsIn, total]
  rw [sumOver_comm]
  refine sumOver_le fun v hv => ?_
  cases crosses : handle v != handle (c.next v)
  · simp [crosses]
  · have fewer : teeth.countP (fun tooth => tooth.has v && tooth.has (c.next v)) ≤
        teeth.countP (·.has v) := List.countP_mono_left (by simp +contextual)
    have := disjoint v (List.mem_range.1 hv)
    simp only [crosses, Bool.and_true, sumOver_bit, bit_true]
    omega

end Cycle

def cutRow (C : Closed) (S : Marks) : Inequality :=
  provided (C.Proper S.has) { move a b := bit (S.has a && S.has b), most := C.card S.has - 1 }

theorem cutRow_holds (S : Marks) : (cutRow C S).Holds counts c := by
  refine holds_provided fun proper => holds_of_moves (by simp [Bool.and_comm]) ?_
  have := c.two_le_crossings proper
  rw [c.crossings_eq, Cycle.within] at this
  simp only [Bool.false_eq_true, if_false]
  omega

def combRow (C : Closed) (handle : Marks) (teeth : List Marks) : Inequality :=
  provided ((∀ tooth ∈ teeth, C.IsTooth handle.has tooth.has) ∧
      ∀ v < C.size, teeth.countP (·.has v) ≤ 1)
    { move a b := (handle :: teeth).countP fun S => S.has a && S.has b
      most := sumOver (handle :: teeth) (C.card ·.has) - (3 * teeth.length + 1) / 2 }

theorem combRow_holds (handle : Marks) (teeth : List Marks) :
    (combRow C handle teeth).Holds counts c := by
  refine holds_provided fun ⟨areTeeth, disjoint⟩ => holds_of_moves (by simp [Bool.and_comm]) ?_
  have left : c.total (fun a b => (handle :: teeth).countP fun S => S.has a && S.has b) =
      sumOver (handle :: teeth) (c.within ·.has) := by
    simp only [Cycle.within, Cycle.total, ← sumOver_bit]
    exact sumOver_comm ..
  have each := sumOver_le (l := teeth) (f := fun tooth => 3 + 2 * c.within tooth.has)
    (g := fun tooth => 2 * C.card tooth.has + c.crossingsIn tooth.has handle.has)
    fun tooth mem => by
      have := c.three_le_tooth (areTeeth tooth mem)
      rw [c.crossings_eq] at this
      omega
  have once := c.crossingsIn_le handle.has disjoint
  rw [c.crossings_eq] at once
  simp only [sumOver_add, sumOver_mul, sumOver_const] at each
  simp only [Bool.false_eq_true, if_false, left, sumOver_cons]
  omega

end Hamtour
