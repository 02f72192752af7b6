import Hamtour.Sizes.Surfaces.Adjacent

/-! # Rectangles with joins and turns

Here a cell is a *spot*: twice its offset from the middle of the board. So a turn, and the flip at a
twisted join, only exchange coordinates and signs, whatever the size. `Boards.lean` shows that this
says the same as `Definitions.lean`.
-/

namespace Hamtour.Sizes

abbrev Spot := Int × Int

inductive Seam | none | plain | twisted
  deriving DecidableEq

inductive Turn | none | half | quarter
  deriving DecidableEq

/-- How the ends of each axis are joined, and which turn must keep the tour. -/
structure Surface where
  rows : Seam := .none
  cols : Seam := .none
  turn : Turn := .none
  deriving DecidableEq

def Turn.map : Turn → Spot → Spot
  | .none, c => c
  | .half, c => (-c.1, -c.2)
  | .quarter, c => (c.2, -c.1)

/-- What so many passes of the join do to the other coordinate. -/
def Seam.flip (seam : Seam) (passes x : Int) : Int :=
  if seam = .twisted ∧ passes % 2 = 1 then -x else x

@[simp] theorem Seam.flip_zero {seam : Seam} {x} : seam.flip 0 x = x := by simp [flip]

abbrev OnAxis (n : Nat) (x : Int) : Prop := -n < x ∧ x < n ∧ (x + n) % 2 = 1

abbrev Within (M N : Nat) (c : Spot) : Prop := OnAxis M c.1 ∧ OnAxis N c.2

def axis (n : Nat) : List Int := (List.range n).map fun x : Nat => 2 * (x : Int) + 1 - n

def spots (M N : Nat) : List Spot := (axis M).flatMap fun x => (axis N).map (x, ·)

variable {piece : Piece} {S T : Surface} {M N : Nat} {u v d : Spot} {i j : Int} {t : List Spot}

theorem mem_axis {x} : x ∈ axis N ↔ OnAxis N x := by
  simp only [axis, List.mem_map, List.mem_range, OnAxis]
  exact ⟨fun ⟨_, _, _⟩ => by omega, fun _ => ⟨((x + N) / 2).toNat, by omega, by omega⟩⟩

theorem mem_spots : v ∈ spots M N ↔ Within M N v := by
  simp only [spots, List.mem_flatMap, List.mem_map, mem_axis]
  exact ⟨by rintro ⟨_, hx, _, hy, rfl⟩; exact ⟨hx, hy⟩, fun h => ⟨_, h.1, _, h.2, rfl⟩⟩

theorem nodup_spots : (spots M N).Nodup := by
  have once (n) : (axis n).Nodup := nodup_map List.nodup_range (by intros; omega)
  exact List.pairwise_flatMap.2 ⟨fun _ _ => (once N).map _ (by simp),
    (once M).imp (by simp +contextual)⟩

theorem length_spots : (spots M N).length = M * N := by
  simp [spots, axis, Function.comp_def, List.map_const']

/-! ## Moves -/

def Jump (piece : Piece) (d : Spot) : Prop := piece [d.1.natAbs, d.2.natAbs]

/-- The jump `d` leads from `u` to `v`, and passes the two joins `i` and `j` times. -/
abbrev Surface.Lands (S : Surface) (M N : Nat) (u v d : Spot) (i j : Int) : Prop :=
  (S.rows = .none → i = 0) ∧ (S.cols = .none → j = 0) ∧
    u.1 + 2 * d.1 = S.cols.flip j v.1 + 2 * (M * i) ∧
    u.2 + 2 * d.2 = S.rows.flip i v.2 + 2 * (N * j)

def Surface.Move (S : Surface) (piece : Piece) (M N : Nat) (u v : Spot) : Prop :=
  ∃ d i j, Jump piece d ∧ S.Lands M N u v d i j

theorem Seam.flip_cases (seam : Seam) (i : Int) :
    (∀ x, seam.flip i x = x ∧ seam.flip (-i) x = x) ∨
      ∀ x, seam.flip i x = -x ∧ seam.flip (-i) x = -x := by
  have same : -i % 2 = i % 2 := by omega
  by_cases h : seam = .twisted ∧ i % 2 = 1 <;> simp only [flip, same, h] <;> simp

theorem Surface.Lands.symm (h : S.Lands M N u v d i j) :
    S.Lands M N v u (-S.cols.flip j d.1, -S.rows.flip i d.2)
      (-S.cols.flip j i) (-S.rows.flip i j) := by
  obtain ⟨hi, hj, hx, hy⟩ := h
  obtain one | one := S.rows.flip_cases i <;> obtain two | two := S.cols.flip_cases j <;>
    simp only [Lands, one, two, Int.neg_neg, Int.mul_neg] at hx hy ⊢ <;>
    exact ⟨fun h => by simp [hi h], fun h => by simp [hj h], by omega, by omega⟩

@[simp] theorem Seam.natAbs_flip {seam : Seam} {x} : (seam.flip i x).natAbs = x.natAbs := by
  unfold flip; split <;> simp

theorem Surface.Move.symm : S.Move piece M N u v → S.Move piece M N v u :=
  fun ⟨_, _, _, jump, lands⟩ => ⟨_, _, _, by simpa [Jump] using jump, Lands.symm lands⟩

/-- A move that passes no join. -/
def Step (piece : Piece) (u v : Spot) : Prop :=
  ∃ d, Jump piece d ∧ v.1 = u.1 + 2 * d.1 ∧ v.2 = u.2 + 2 * d.2

theorem Step.move : Step piece u v → S.Move piece M N u v :=
  fun ⟨d, jump, hx, hy⟩ => ⟨d, 0, 0, jump, by simp [Surface.Lands, hx, hy]⟩

theorem Surface.Move.step (h : S.Move piece M N u v) (rows : S.rows = .none)
    (cols : S.cols = .none) : Step piece u v := by
  obtain ⟨d, i, j, jump, hi, hj, hx, hy⟩ := h
  cases hi rows; cases hj cols
  exact ⟨d, jump, by simpa using hx.symm, by simpa using hy.symm⟩

/-- The piece's jumps in the plane, with their signs. -/
def signedJumps (piece : Piece) [piece.Bounded] : List Spot :=
  withoutRepeats <| (jumpsOf piece [⟨1, 1⟩, ⟨1, 1⟩]).flatMap fun
    | [a, b] => [(a, b), (-a, b), (a, -b), (-a, -b)]
    | _ => []

theorem mem_signedJumps [piece.Bounded] : d ∈ signedJumps piece ↔ Jump piece d := by
  simp only [signedJumps, mem_withoutRepeats, List.mem_flatMap]
  constructor
  · rintro ⟨jump, listed, signs⟩
    have legal := of_decide_eq_true (List.mem_filter.1 listed).2
    split at signs
    · simp only [List.mem_cons, List.not_mem_nil, or_false] at signs
      obtain rfl | rfl | rfl | rfl := signs <;> simpa [Jump]
    · contradiction
  · refine fun legal => ⟨_, mem_jumpsOf (sides := [d.1.natAbs + 1, d.2.natAbs + 1])
      (.cons ⟨d.1.natAbs, by simp; omega⟩ (.cons ⟨d.2.natAbs, by simp; omega⟩ .nil))
      (by simp) legal, ?_⟩
    simp only [List.mem_cons, Prod.ext_iff, List.not_mem_nil, or_false]
    omega

/-- One of these jumps makes the move, with passes of the joins that the test allows. -/
def Surface.Hops (S : Surface) (jumps : List Spot) (M N : Nat) (e : Spot × Spot)
    (test : Int → Int → Bool) : Bool :=
  jumps.any fun d =>
    let i := (e.1.1 + 2 * d.1 + M) / (2 * M)
    let j := (e.1.2 + 2 * d.2 + N) / (2 * N)
    S.Lands M N e.1 e.2 d i j && test i j

theorem Surface.Hops.lands [piece.Bounded] {e test} (h : S.Hops (signedJumps piece) M N e test) :
    ∃ d i j, Jump piece d ∧ S.Lands M N e.1 e.2 d i j ∧ test i j := by
  obtain ⟨d, listed, h⟩ := List.any_eq_true.1 h
  rw [Bool.and_eq_true] at h
  exact ⟨d, _, _, mem_signedJumps.1 listed, of_decide_eq_true h.1, h.2⟩

/-! ## Tours -/

structure Surface.Tour (S : Surface) (piece : Piece) (M N : Nat) (t : List Spot) : Prop where
  all : t.Perm (spots M N)
  legal : ∀ u v, Adjacent t u v → S.Move piece M N u v
  long : 3 ≤ t.length
  kept : Kept S.turn.map t

def Surface.Has (S : Surface) (piece : Piece) (M N : Nat) : Prop := ∃ t, S.Tour piece M N t

/-- A size is two sides, or the one side of a square. -/
abbrev OnSurface (piece : Piece) (S : Surface) (sides : List Nat) : Prop :=
  S.Has piece (sides.headD 0) (sides.getLastD 0)

theorem Surface.Tour.visits (h : S.Tour piece M N t) : v ∈ t ↔ Within M N v :=
  h.all.mem_iff.trans mem_spots

theorem Surface.Tour.once (h : S.Tour piece M N t) : t.Nodup := h.all.symm.nodup nodup_spots

theorem perm_spots (all : ∀ v, Within M N v → v ∈ t) (short : t.length ≤ M * N) :
    t.Perm (spots M N) :=
  perm_of_subset nodup_spots (fun v h => all v (mem_spots.1 h)) (length_spots ▸ short)

/-- More joins, or no turn, ask less of a tour. -/
theorem Surface.Has.mono (h : S.Has piece M N) (rows : S.rows = .none ∨ T.rows = S.rows)
    (cols : S.cols = .none ∨ T.cols = S.cols) (turn : T.turn = .none ∨ T.turn = S.turn) :
    T.Has piece M N := by
  obtain ⟨t, tour⟩ := h
  refine ⟨t, tour.all, fun u v made => ?_, tour.long, ?_⟩
  · obtain ⟨d, i, j, jump, hi, hj, hx, hy⟩ := tour.legal u v made
    refine ⟨d, i, j, jump, ?_⟩
    obtain rows | rows := rows <;> obtain cols | cols := cols <;> simp_all [Lands]
  · obtain turn | turn := turn <;> rw [turn]
    · exact fun _ _ made => made
    · exact tour.kept

def Surface.swap (S : Surface) : Surface := { S with rows := S.cols, cols := S.rows }

theorem Surface.Has.swap [Described piece] (h : S.Has piece M N) (turn : S.turn ≠ .quarter) :
    S.swap.Has piece N M := by
  obtain ⟨t, tour⟩ := h
  refine ⟨t.map Prod.swap, perm_spots (fun v h => ?_) ?_, fun _ _ image => ?_,
    by simpa using tour.long, tour.kept.map _ fun v _ => ?_⟩
  · exact List.mem_map.2 ⟨v.swap, tour.visits.2 h.symm, rfl⟩
  · simp [tour.all.length_eq, length_spots, Nat.mul_comm]
  · obtain ⟨u, v, made, rfl, rfl⟩ := adjacent_map.1 image
    obtain ⟨d, i, j, jump, hi, hj, hx, hy⟩ := tour.legal u v made
    exact ⟨d.swap, j, i, Described.perm jump (.swap ..), hj, hi, hy, hx⟩
  · show _ = S.turn.map _
    cases h : S.turn <;> first | rfl | contradiction

theorem fits_pair {A B : Lengths} {sides} (h : Fits [A, B] sides) :
    ∃ k l, sides = [A.first + k * A.step, B.first + l * B.step] := by
  obtain _ | ⟨⟨k, rfl⟩, _ | ⟨⟨l, rfl⟩, _ | _⟩⟩ := h
  exact ⟨k, l, rfl⟩

/-- A rule gives a list of facts, which is empty if its evidence fails the check. -/
abbrev Facts (piece : Piece) (S : Surface) := List (Fact (OnSurface piece S))

/-- The same facts, for the board turned on its side. -/
def turned [Described piece] (facts : Facts piece S.swap) : Facts piece S :=
  facts.filterMap fun
    | ⟨[A, B], found, proof⟩ =>
      if turn : S.turn = .quarter then none else some ⟨[B, A], found, fun sides fits => by
        obtain ⟨k, l, rfl⟩ := fits_pair fits
        refine Iff.trans ?_ (proof _ (.cons ⟨l, rfl⟩ (.cons ⟨k, rfl⟩ .nil)))
        exact ⟨(Surface.Has.swap · turn), (Surface.Has.swap (S := S.swap) · turn)⟩⟩
    | _ => none

/-- On a torus or a flat board, a fact holds with its sides in either order. -/
def bothWays [Described piece] (same : S = S.swap) (facts : Facts piece S) : Facts piece S :=
  facts ++ turned (facts.map fun fact => ⟨fact.sizes, fact.found, same ▸ fact.proof⟩)

end Hamtour.Sizes
