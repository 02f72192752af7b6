import Hamtour.Sizes.Region
import Hamtour.Sizes.Route

/-! # Gluing tours for every size

One rule covers `tiles` and `stretch`. A *plan* cuts a box into slabs along its
first axis, those along the second, and so on down to tiles. Each tile is a patch: it fills the
openings that earlier tiles left for it. A slab that leaves the openings that it filled, moved on by
its own width, can follow itself any number of times.

A path is a route from a *hub* back to the hub, which is joined to every cell. The hub is written as
the cell `[]`, so that no shift moves it.
-/

namespace Hamtour.Sizes

abbrev Openings := List (Cell × Cell)

inductive Plan
  /-- No axis is free. Each opening is filled by a walk, given by the cells' numbers in the tile. -/
  | tile (walks : List (List Nat))
  /-- A slab of this width comes first, and leaves these openings for the rest. -/
  | cut (width : Nat) (openings : Openings) (slab rest : Plan)
  /-- One plan for the least length of this axis, and one for all others. -/
  | either (least longer : Plan)
  /-- A slab as wide as the step, any number of times, and then the least length. -/
  | loop (slab rest : Plan)
  /-- No cell is left, and the openings are moves. -/
  | close

def Linked (piece : Piece) (u v : Cell) : Prop := piece (gaps u v) ∨ u = [] ∨ v = []

variable {piece : Piece} {kind : Kind} {Y Y' : List Cell} {Out S : Openings}

theorem Linked.symm (u v : Cell) (h : Linked piece u v) : Linked piece v u := by
  rwa [Linked, gaps_comm, or_comm (a := v = [])]

theorem Linked.shift (axis d : Nat) (u v : Cell) (h : Linked piece u v) :
    Linked piece (shift axis d u) (shift axis d v) := by
  rw [Linked, gaps_shift]
  simpa [Linked, Sizes.shift] using h

/-- The cells `Y` fill the given openings; or, if none are given, they begin the tour. Either way
they leave the openings `Out`. -/
def Covers (piece : Piece) : Kind → Option Openings → List Cell → Openings → Prop
  | _, some In, Y, Out => Patch (Linked piece) In Y Out
  | .path, none, Y, Out => 1 ≤ Y.length ∧ Route (Linked piece) [] [] Y Out
  | .cycle, none, Y, Out => 3 ≤ Y.length ∧ ∃ v X, (v :: X).Perm Y ∧ Route (Linked piece) v v X Out

theorem covers_some {In} : Covers piece kind (some In) Y Out ↔ Patch (Linked piece) In Y Out := by
  cases kind <;> rfl

theorem Covers.perm {In} (h : Covers piece kind In Y Out) (cells : Y.Perm Y')
    (openings : Out.Perm S) : Covers piece kind In Y' S :=
  match In, kind, h with
  | some _, _, h => covers_some.2 ((covers_some.1 h).perm cells openings)
  | none, .path, ⟨long, route⟩ => ⟨cells.length_eq ▸ long, route.perm cells openings⟩
  | none, .cycle, ⟨long, v, X, all, route⟩ =>
    ⟨cells.length_eq ▸ long, v, X, all.trans cells, route.perm .rfl openings⟩

theorem Covers.andThen {In} (h : Covers piece kind In Y (S ++ Out))
    (next : Patch (Linked piece) S Y' []) : Covers piece kind In (Y ++ Y') Out :=
  match In, kind, h with
  | some _, _, h => covers_some.2 ((covers_some.1 h).andThen next)
  | none, .path, ⟨long, route⟩ => ⟨by simp; omega, next.apply route⟩
  | none, .cycle, ⟨long, v, _, all, route⟩ =>
    ⟨by simp; omega, v, _, all.append_right _, next.apply route⟩

/-- The steps of a tour, with those from the hub and back to it if it is a path. -/
def round : Kind → List Cell → Openings
  | .cycle, t => steps .cycle t
  | .path, t => steps .path ([] :: t ++ [[]])

/-- A tour that has begun, and has taken in the whole box, is finished if its openings are moves. -/
theorem Covers.boxTour {sides} (h : Covers piece kind none (cells (atOrigin sides)) Out)
    (axes : sides ≠ []) (moves : ∀ move ∈ Out, Linked piece move.1 move.2) :
    ∃ t, BoxTour piece kind sides t ∧
      ∀ u v, (u, v) ∈ Out → (u, v) ∈ round kind t ∨ (v, u) ∈ round kind t := by
  have finish {t : List Cell} (all : t.Perm (cells (atOrigin sides)))
      (legal : ∀ u v, (u, v) ∈ steps kind t → Linked piece u v ∨ (u, v) ∈ Out ∨ (v, u) ∈ Out)
      (long : (if kind = .path then 1 else 3) ≤ t.length) : BoxTour piece kind sides t := by
    have visits (v) := all.mem_iff.trans (@mem_cells sides v)
    refine ⟨visits, all.symm.nodup (nodup_cells _), fun u v step => ?_, long⟩
    have linked : Linked piece u v :=
      (legal u v step).elim id (·.elim (moves _) fun back => (moves _ back).symm)
    refine linked.resolve_right ?_
    have := mem_of_mem_steps step
    rintro (rfl | rfl) <;> simp [visits, axes] at this
  match kind, h with
  | .path, ⟨long, route⟩ =>
    obtain ⟨t, all, legal⟩ := route.listed
    refine ⟨t, finish all (fun u v step => (legal u v).1 ?_) (all.length_eq ▸ long),
      (legal · · |>.2)⟩
    obtain ⟨i, hu, hv⟩ := mem_steps_path.1 step
    exact mem_steps_path.2 ⟨i + 1, by grind, by grind⟩
  | .cycle, ⟨long, v, X, cells, route⟩ =>
    obtain ⟨t, all, legal⟩ := route.listed
    have all := (all.cons v).trans cells
    rw [← steps_cycle_cons] at legal
    exact ⟨_, finish all (legal · · |>.1) (all.length_eq ▸ long), (legal · · |>.2)⟩

variable (piece kind) [DecidablePred piece]

instance : DecidableRel (Linked piece) := fun u v =>
  decidable_of_iff (onValues (piece ·) (gaps u v) || u.isEmpty || v.isEmpty) <| by
    simp [Linked, onValues_eq, or_assoc]

/-- The openings that these walks leave, if they fill the given ones or begin a tour. -/
def openingsLeft (Out : Openings) : Kind → Option Openings → List (List Cell) → Option Openings
  | _, some In, walks => openingsOfAll (Linked piece) Out In walks
  | .path, none, [v :: X] => openingsOf (Linked piece) Out [] (v :: X) []
  | .cycle, none, [v :: w :: x :: X] => openingsOf (Linked piece) Out v (w :: x :: X) v
  | _, _, _ => none

theorem covers_of_openings {In walks} (h : openingsLeft piece Out kind In walks = some S) :
    Covers piece kind In walks.flatten S := by
  unfold openingsLeft at h
  split at h
  · exact covers_some.2 (patch_of_openings Linked.symm h)
  · exact ⟨by simp, by simpa using route_of_openings h⟩
  · exact ⟨by simp, _, _, by simp, route_of_openings h⟩
  · contradiction

/-- A region with these sides, which begins at `low` on its first axis and at 0 on the others. -/
def fromLow (low : Nat) : List Nat → Region
  | [] => []
  | n :: sides => (low, n) :: atOrigin sides

theorem fromLow_zero {sides} : fromLow 0 sides = atOrigin sides := by cases sides <;> rfl

/-- Whether the plan covers every region that is `fixed` on the first axes, goes on from `low` on
the next, and has one of these sizes. It is to fill `In`, and to leave `Out`. -/
def Plan.check : Plan → (fixed : Region) → (low : Nat) → List Lengths →
    (In : Option Openings) → (Out : Openings) → Bool
  | .tile walks, fixed, low, sizes, In, Out =>
    let region := fixed ++ fromLow low (firsts sizes)
    sizes.all (·.step == 0) && isOrderOf region walks.flatten &&
      (openingsLeft piece Out kind In (walks.map (·.map (cellOf region)))).any (·.isPerm Out)
  | .cut width openings slab rest, fixed, low, ⟨first, step⟩ :: sizes, In, Out =>
    width ≤ first && slab.check (fixed ++ [(low, width)]) 0 sizes In (openings ++ Out) &&
      rest.check fixed (low + width) (⟨first - width, step⟩ :: sizes) (some openings) []
  | .either least longer, fixed, low, ⟨first, step⟩ :: sizes, In, Out =>
    least.check fixed low (⟨first, 0⟩ :: sizes) In Out &&
      longer.check fixed low (⟨first + step, step⟩ :: sizes) In Out
  | .loop slab rest, fixed, low, ⟨first, step⟩ :: sizes, some In, [] =>
    let onward := shift fixed.length step
    slab.check (fixed ++ [(low, step)]) 0 sizes (some In) (In.map (Prod.map onward onward)) &&
      rest.check fixed low (⟨first, 0⟩ :: sizes) (some In) []
  | .close, _, _, ⟨first, step⟩ :: _, some In, [] =>
    first == 0 && step == 0 && openingsOfAll (Linked piece) [] In (In.map fun _ => []) == some []
  | _, _, _, _, _, _ => false

variable {piece kind}

theorem Plan.covers {plan : Plan} {fixed low sizes In Out sides}
    (h : plan.check piece kind fixed low sizes In Out) (fits : Fits sizes sides) :
    Covers piece kind In (cells (fixed ++ fromLow low sides)) Out := by
  fun_induction Plan.check piece kind plan fixed low sizes In Out generalizing sides
  case case1 walks fixed low sizes In Out region =>
    simp only [Bool.and_eq_true, Option.any_eq_true, List.isPerm_iff] at h
    obtain ⟨⟨one, order⟩, S, left, same⟩ := h
    rw [fits.eq_firsts one]
    exact (covers_of_openings piece kind left).perm
      (List.map_flatten ▸ perm_of_isOrderOf order) same
  case case2 width openings slab rest fixed low first step sizes In Out forSlab forRest =>
    simp only [Bool.and_eq_true, decide_eq_true_eq] at h
    obtain _ | ⟨⟨k, rfl⟩, fits⟩ := fits
    have one := forSlab h.1.2 fits
    rw [fromLow_zero, List.append_assoc] at one
    refine (one.andThen (covers_some.1 (forRest h.2 (.cons ⟨k, rfl⟩ fits)))).perm ?_ .rfl
    rw [show first + k * step = width + (first - width + k * step) by omega]
    exact cells_cut ..
  case case3 least longer fixed low first step sizes In Out forLeast forLonger =>
    rw [Bool.and_eq_true] at h
    obtain _ | ⟨⟨_ | k, rfl⟩, fits⟩ := fits
    · exact forLeast h.1 (.cons (by simp) fits)
    · exact forLonger h.2 (.cons ⟨k, by simp only [Nat.succ_mul]; omega⟩ fits)
  case case4 slab rest fixed low first step sizes In onward forSlab forRest =>
    rw [Bool.and_eq_true] at h
    obtain _ | ⟨⟨k, rfl⟩, fits⟩ := fits
    induction k with
    | zero => exact forRest h.2 (.cons (by simp) fits)
    | succ k ih =>
      have one := forSlab h.1 fits
      rw [fromLow_zero, List.append_assoc, ← List.append_nil (In.map _)] at one
      refine (one.andThen ((covers_some.1 ih).map (Linked.shift fixed.length step))).perm ?_ .rfl
      rw [show first + (k + 1) * step = step + (first + k * step) by rw [Nat.succ_mul]; omega]
      simp only [fromLow, onward, cells_shift]
      exact cells_cut ..
  case case5 fixed low first step sizes In =>
    simp only [Bool.and_eq_true, beq_iff_eq] at h
    obtain ⟨⟨rfl, rfl⟩, legal⟩ := h
    obtain _ | ⟨⟨k, rfl⟩, fits⟩ := fits
    refine covers_some.2 ((patch_of_openings Linked.symm legal).perm ?_ .rfl)
    simp [fromLow, cells_empty]
  case case6 => contradiction

variable (piece kind) in
/-- Whether the plan gives tours of these sizes that make the `kept` moves. -/
def Plan.glues (plan : Plan) (sizes : List Lengths) (kept : Openings := []) : Bool :=
  !sizes.isEmpty && plan.check piece kind [] 0 sizes none kept &&
    kept.all fun move => Linked piece move.1 move.2

theorem Plan.boxTour {plan : Plan} {sizes sides kept} (h : plan.glues piece kind sizes kept)
    (fits : Fits sizes sides) :
    ∃ t, BoxTour piece kind sides t ∧
      ∀ u v, (u, v) ∈ kept → (u, v) ∈ round kind t ∨ (v, u) ∈ round kind t := by
  simp only [Plan.glues, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  refine Covers.boxTour (fromLow_zero ▸ Plan.covers h.1.2 fits) ?_ h.2
  rintro rfl
  simp [each_nil_right.1 fits] at h

/-- A plan that passes its check gives a tour for each of its sizes. -/
def Fact.glued (sizes : List Lengths) (plan : Plan) (h : plan.glues piece kind sizes) :
    Fact (OnBox piece kind) :=
  .yes sizes fun _ fits => hasTour_iff.2 ((Plan.boxTour h fits).imp fun _ => And.left)

end Hamtour.Sizes
