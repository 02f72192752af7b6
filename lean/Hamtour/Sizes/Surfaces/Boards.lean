import Hamtour.Sizes.Cases
import Hamtour.Sizes.Surfaces.Surface

/-! # Surfaces are boards

A board of `Definitions.lean` has a tour with a turn exactly when its surface has. So what is known
of flat boxes carries over: a flat tour is a tour of any joined board, and a board with no tour has
no symmetric one.
-/

namespace Hamtour.Sizes

def Surface.of (wraps : List Nat) (twisted : Bool) (turn : Turn) : Surface where
  rows := if 0 ∈ wraps then .plain else .none
  cols := if twisted then .twisted else if 1 ∈ wraps then .plain else .none
  turn := turn

def spotOf (M N : Nat) (c : Cell) : Spot := (2 * (c[0]! : Nat) + 1 - M, 2 * (c[1]! : Nat) + 1 - N)

def cellOfSpot (M N : Nat) (c : Spot) : Cell := [((c.1 + M) / 2).toNat, ((c.2 + N) / 2).toNat]

variable {piece : Piece} {M N a b r c r' c' : Nat} {wraps : List Nat} {twisted : Bool} {turn : Turn}

/-! ## Moves -/

theorem passes_eq {n x y : Nat} {i : Int} (hy : y < n) (h : (x : Int) = y + n * i) :
    x % n = y ∧ (x / n : Nat) = i := by
  have := (Int.ediv_emod_unique (by omega : (0 : Int) < n)).2 ⟨h.symm, by omega, by omega⟩
  exact ⟨Int.ofNat.inj this.2, this.1⟩

theorem leads_iff (B : Board) {axis d x y : Nat} (hy : y < B.sides[axis]!) :
    B.Leads axis d x y ↔
      ∃ i : Int, (axis ∉ B.wraps → i = 0) ∧ (x + d : Nat) = y + (B.sides[axis]! : Nat) * i := by
  unfold Board.Leads
  split
  next wrapped =>
    refine ⟨fun same => ⟨((x + d) / B.sides[axis]! : Nat), (absurd wrapped ·), ?_⟩,
      fun ⟨_, _, h⟩ => (passes_eq hy h).1⟩
    exact_mod_cast (same ▸ Nat.mod_add_div ..).symm
  next flat => simp only [flat, not_false_eq_true, forall_const, exists_eq_left]; omega

theorem either_way_iff (B : Board) {d x y : Nat} (hx : x < B.sides[0]!) (hy : y < B.sides[0]!) :
    B.Leads 0 d x y ∨ B.Leads 0 d y x ↔
      ∃ e i : Int, e.natAbs = d ∧ (0 ∉ B.wraps → i = 0) ∧ x + e = y + (B.sides[0]! : Nat) * i := by
  rw [leads_iff B hx, leads_iff B hy]
  constructor
  · rintro (⟨i, flat, h⟩ | ⟨i, flat, h⟩)
    · exact ⟨d, i, rfl, flat, by omega⟩
    · exact ⟨-d, -i, by omega, by simpa using flat, by rw [Int.mul_neg]; omega⟩
  · rintro ⟨e, i, size, flat, h⟩
    by_cases 0 ≤ e
    · exact .inl ⟨i, flat, by omega⟩
    · exact .inr ⟨-i, by simpa using flat, by rw [Int.mul_neg]; omega⟩

/-- The jump `a`, `b` goes right from row `r` of column `c`. -/
def Rightward (B : Board) (a b r c r' c' : Nat) : Prop :=
  let row := if B.twisted ∧ (c + b) / B.sides[1]! % 2 = 1 then B.sides[0]! - 1 - r else r
  B.Leads 1 b c c' ∧ (B.Leads 0 a row r' ∨ B.Leads 0 a r' row)

theorem joins_iff {B : Board} (two : B.sides.length = 2) :
    B.Joins [a, b] [r, c] [r', c'] ↔ Rightward B a b r c r' c' ∨ Rightward B a b r' c' r c := by
  have carries (r c r' c') : B.Carries [a, b] [r, c] [r', c'] ↔
      (B.Leads 0 a r r' ∨ B.Leads 0 a r' r) ∧ (B.Leads 1 b c c' ∨ B.Leads 1 b c' c) := by
    simp [Board.Carries, two, Nat.forall_lt_succ_left]
  have twists (r c r' c') (h : B.twisted) :
      B.Twists [a, b] [r, c] [r', c'] ↔ Rightward B a b r c r' c' := by
    simp only [Board.Twists, Rightward, h, true_and, List.getElem!_cons_zero,
      List.getElem!_cons_succ, List.set_cons_zero]
    split <;> split <;> first | omega | (rw [carries]; grind)
  unfold Board.Joins
  split
  next h => rw [twists _ _ _ _ h, twists _ _ _ _ h]
  next h => simp only [carries, Rightward, h]; grind

theorem rightward_iff (joined : twisted → 1 ∈ wraps) (hr : r < M) (hr' : r' < M) (hc' : c' < N) :
    Rightward { sides := [M, N], wraps, twisted } a b r c r' c' ↔
      ∃ e i j, e.natAbs = a ∧ (Surface.of wraps twisted turn).Lands M N
        (spotOf M N [r, c]) (spotOf M N [r', c']) (e, b) i j := by
  have rows : (Surface.of wraps twisted turn).rows = .none ↔ 0 ∉ wraps := by simp [Surface.of]
  have cols : (Surface.of wraps twisted turn).cols = .none ↔ 1 ∉ wraps := by
    cases twisted <;> simp_all [Surface.of]
  have straight (i x) : (Surface.of wraps twisted turn).rows.flip i x = x := by
    by_cases h : 0 ∈ wraps <;> simp [Surface.of, Seam.flip, h]
  have flips (j x) : (Surface.of wraps twisted turn).cols.flip j x =
      if twisted ∧ j % 2 = 1 then -x else x := by
    cases twisted <;> by_cases h : 1 ∈ wraps <;> simp [Surface.of, Seam.flip, h]
  rw [Rightward, leads_iff _ (by exact hc'),
    either_way_iff _ (by simp only [List.getElem!_cons_zero]; split <;> omega) hr']
  simp only [Surface.Lands, rows, cols, straight, flips, spotOf, List.getElem!_cons_zero,
    List.getElem!_cons_succ]
  have parity {j : Int} (h : (c + b : Nat) = c' + N * j) : (c + b) / N % 2 = 1 ↔ j % 2 = 1 := by
    have := (passes_eq hc' h).2
    generalize (c + b) / N = passes at *
    omega
  constructor
  · rintro ⟨⟨j, hj, right⟩, e, i, size, hi, down⟩
    simp only [parity right] at down
    split at down
    next h =>
      exact ⟨-e, -i, j, by omega, by simpa using hi, hj,
        by simp only [if_pos h, Int.mul_neg]; omega, by omega⟩
    next h => exact ⟨e, i, j, size, hi, hj, by rw [if_neg h]; omega, by omega⟩
  · rintro ⟨e, i, j, size, hi, hj, down, right⟩
    have right : (c + b : Nat) = c' + N * j := by omega
    refine ⟨⟨j, hj, right⟩, ?_⟩
    simp only [parity right]
    split at down
    next h => exact ⟨-e, -i, by omega, by simpa using hi, by rw [if_pos h, Int.mul_neg]; omega⟩
    next h => exact ⟨e, i, size, hi, by rw [if_neg h]; omega⟩

theorem exists_pair {u : Cell} (h : Inside u [M, N]) : ∃ r c, u = [r, c] ∧ r < M ∧ c < N := by
  obtain _ | ⟨hr, _ | ⟨hc, _ | _⟩⟩ := h
  exact ⟨_, _, rfl, hr, hc⟩

theorem move_iff_spots (joined : twisted → 1 ∈ wraps) {u v} (hu : Inside u [M, N])
    (hv : Inside v [M, N]) :
    (piece.on { sides := [M, N], wraps, twisted }).Move u v ↔
      u ≠ v ∧ (Surface.of wraps twisted turn).Move piece M N (spotOf M N u) (spotOf M N v) := by
  obtain ⟨r, c, rfl, hr, hc⟩ := exists_pair hu
  obtain ⟨r', c', rfl, hr', hc'⟩ := exists_pair hv
  have forth {a b} := rightward_iff (turn := turn) (a := a) (b := b) (c := c) joined hr hr' hc'
  have back {a b} := rightward_iff (turn := turn) (a := a) (b := b) (c := c') joined hr' hr hc
  refine and_congr_right fun _ =>
    ⟨fun ⟨jump, legal, two, joins⟩ => ?_, fun ⟨(e, f), i, j, legal, lands⟩ => ?_⟩
  · match jump, two with
    | [a, b], _ =>
      obtain ⟨e, i, j, rfl, lands⟩ | ⟨e, i, j, rfl, lands⟩ :=
        ((joins_iff rfl).1 joins).imp forth.1 back.1
      · exact ⟨(e, b), i, j, legal, lands⟩
      · exact Surface.Move.symm ⟨(e, b), i, j, legal, lands⟩
  · refine ⟨_, legal, rfl, (joins_iff rfl).2 ?_⟩
    by_cases right : 0 ≤ f
    · exact .inl (forth.2 ⟨e, i, j, rfl, by rwa [Int.natAbs_of_nonneg right]⟩)
    · have lands := Surface.Lands.symm lands
      rw [show -(Surface.of wraps twisted turn).rows.flip i (e, f).2 = f.natAbs by
        by_cases h : 0 ∈ wraps <;> simp [Surface.of, Seam.flip, h] <;> omega] at lands
      exact .inr (back.2 ⟨_, _, _, by simp, lands⟩)

/-! ## Tours -/

def Turn.image (M N : Nat) : Turn → Cell → Cell
  | .none => fun c => c
  | .half => fun c => [M - 1 - c[0]!, N - 1 - c[1]!]
  | .quarter => fun c => [c[1]!, M - 1 - c[0]!]

/-- What a theorem's statement asks of a tour. -/
def Turn.condition (G : Graph Cell) (M N : Nat) : Turn → List Cell → Prop
  | .none => fun _ => True
  | turn => fun t =>
    ∀ step ∈ steps .cycle t, Makes G .cycle t (turn.image M N step.1) (turn.image M N step.2)

theorem Turn.condition_iff {B : Board} {t} :
    turn.condition (piece.on B) M N t ↔ Kept (turn.image M N) t := by
  have makes (u v) : Makes (piece.on B) .cycle t u v ↔ Adjacent t u v := by simp [Makes, Piece.on]
  have general (g : Cell → Cell) :
      (∀ step ∈ steps .cycle t, Makes (piece.on B) .cycle t (g step.1) (g step.2)) ↔ Kept g t := by
    simp only [makes]
    exact ⟨fun h u v made => made.elim (h (u, v)) fun back => (h _ back).symm,
      fun h _ step => h _ _ (.inl step)⟩
  cases turn
  · exact iff_of_true trivial fun _ _ made => made
  all_goals exact general _

theorem hasTour_iff_surface (wraps twisted turn) (joined : twisted = true → 1 ∈ wraps)
    (square : turn = .quarter → M = N) :
    HasTour (piece.on { sides := [M, N], wraps, twisted }) .cycle
        (turn.condition (piece.on { sides := [M, N], wraps, twisted }) M N) ↔
      (Surface.of wraps twisted turn).Has piece M N := by
  have vertex {u} : (piece.on { sides := [M, N], wraps, twisted }).IsVertex u ↔ Inside u [M, N] :=
    isVertex_iff (piece := piece) (sides := [M, N])
  have there {u} (h : Inside u [M, N]) :
      Within M N (spotOf M N u) ∧ cellOfSpot M N (spotOf M N u) = u ∧
        spotOf M N (turn.image M N u) = turn.map (spotOf M N u) := by
    obtain ⟨r, c, rfl, hr, hc⟩ := exists_pair h
    cases turn <;>
      simp [Within, OnAxis, spotOf, cellOfSpot, Turn.image, Turn.map] at square ⊢ <;> omega
  have back {v} (h : Within M N v) :
      Inside (cellOfSpot M N v) [M, N] ∧ spotOf M N (cellOfSpot M N v) = v ∧
        cellOfSpot M N (turn.map v) = turn.image M N (cellOfSpot M N v) := by
    obtain ⟨x, y⟩ := v
    cases turn <;>
      simp [Within, OnAxis, spotOf, cellOfSpot, Turn.image, Turn.map] at square h ⊢ <;> omega
  constructor
  · rintro ⟨t, tour, kept⟩
    have inside {u} := (tour.visits u).trans vertex
    refine ⟨t.map (spotOf M N), ?_, fun _ _ image => ?_, by simpa [Piece.on] using tour.long,
      (Turn.condition_iff.1 kept).map _ fun _ h => (there (inside.1 h)).2.2⟩
    · refine (List.perm_ext_iff_of_nodup
        (nodup_map tour.once fun u hu v hv same => ?_) nodup_spots).2 fun v => ?_
      · rw [← (there (inside.1 hu)).2.1, same, (there (inside.1 hv)).2.1]
      · rw [mem_spots, List.mem_map]
        exact ⟨fun ⟨_, h, same⟩ => same ▸ (there (inside.1 h)).1,
          fun h => ⟨_, inside.2 (back h).1, (back h).2.1⟩⟩
    · obtain ⟨u, v, made, rfl, rfl⟩ := adjacent_map.1 image
      have ⟨hu, hv⟩ := Adjacent.mem made
      exact ((move_iff_spots joined (inside.1 hu) (inside.1 hv)).1
        (made.elim (tour.legal u v) fun h => piece.move_symm _ (tour.legal v u h))).2
  · rintro ⟨t, tour⟩
    have once := nodup_map tour.once (f := cellOfSpot M N) fun u hu v hv same => by
      rw [← (back (tour.visits.1 hu)).2.1, same, (back (tour.visits.1 hv)).2.1]
    have long : 3 ≤ (t.map (cellOfSpot M N)).length := by simpa using tour.long
    refine ⟨t.map (cellOfSpot M N), ⟨fun u => ?_, once, fun _ _ step => ?_, long⟩,
      Turn.condition_iff.2 (tour.kept.map _ fun _ h => (back (tour.visits.1 h)).2.2)⟩
    · rw [vertex, List.mem_map]
      exact ⟨fun ⟨_, h, same⟩ => same ▸ (back (tour.visits.1 h)).1,
        fun h => ⟨_, tour.visits.2 (there h).1, (there h).2.1⟩⟩
    · have ne := ne_of_mem_steps once (fun _ => by omega) step
      obtain ⟨u, v, made, rfl, rfl⟩ := mem_steps_map.1 step
      have hu := back (tour.visits.1 (mem_of_mem_steps made).1)
      have hv := back (tour.visits.1 (mem_of_mem_steps made).2)
      exact (move_iff_spots (turn := turn) joined hu.1 hv.1).2
        ⟨ne, by rw [hu.2.1, hv.2.1]; exact tour.legal u v (.inl made)⟩

theorem onBox_iff_surface : OnBox piece .cycle [M, N] ↔ Surface.Has {} piece M N :=
  hasTour_iff_surface [] false .none nofun nofun

/-- The rule `single`, for a board that is known to have no tour. -/
def Surface.lacks (wraps twisted turn) (M N : Nat) (joined : twisted = true → 1 ∈ wraps)
    (square : turn = .quarter → M = N)
    (h : ¬ HasTour (piece.on { sides := [M, N], wraps, twisted }) .cycle
      (turn.condition (piece.on { sides := [M, N], wraps, twisted }) M N)) :
    Facts piece (.of wraps twisted turn) :=
  [.lacks [M, N] (mt (hasTour_iff_surface wraps twisted turn joined square).2 h)]

/-! ## Facts that carry over -/

def Surface.ofFlat (S : Surface) (flat : List (Fact (OnBox piece .cycle))) : Facts piece S :=
  flat.filterMap fun
    | ⟨[A, B], true, proof⟩ =>
      if h : S.turn = .none then some <| .yes [A, B] fun _ fits => by
        have ⟨_, _, same⟩ := fits_pair fits
        subst same
        exact (onBox_iff_surface.1 ((proof _ fits).2 rfl)).mono (.inl rfl) (.inl rfl) (.inl h)
      else none
    | ⟨[A, B], false, proof⟩ =>
      if h : S.rows = .none ∧ S.cols = .none then some <| .no [A, B] fun _ fits has => by
        have ⟨_, _, same⟩ := fits_pair fits
        subst same
        exact nomatch (proof _ fits).1
          (onBox_iff_surface.2 (has.mono (.inl h.1) (.inl h.2) (.inl rfl)))
      else none
    | _ => none

/-- What the facts say of squares. -/
def onSquares {S : Surface} (facts : Facts piece S) : Facts piece S :=
  facts.flatMap fun
    | ⟨[A, B], found, proof⟩ =>
      let step := Nat.lcm A.step B.step
      (List.range' (max A.first B.first) (max step 1)).filterMap fun first =>
        if h : Lengths.within ⟨first, step⟩ A ∧ Lengths.within ⟨first, step⟩ B then
          some ⟨[⟨first, step⟩], found, by
            rintro _ (_ | ⟨has, _ | _⟩)
            exact proof [_, _] (.cons (has.of_within h.1) (.cons (has.of_within h.2) .nil))⟩
        else none
    | fact => [fact]

end Hamtour.Sizes
