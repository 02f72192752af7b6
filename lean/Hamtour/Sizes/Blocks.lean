import Hamtour.Sizes.Stack
import Hamtour.Sizes.Surfaces.Adjacent

/-! # The rule `blocks`

The piece has only two moves from a corner, so every closed tour of a rectangle makes both. A
*block* is a rectangle with a closed tour that has a port for one of those moves in any rectangle
below it, and another for any rectangle to its right. So a row of blocks is joined up from right to
left, and keeps the first block's port for what lies below. Then the rows are joined likewise.
-/

namespace Hamtour.Sizes

variable {piece : Piece} {t s : List Cell} {a b c d : Cell} {m n : Nat}

theorem BoxTour.joined {sides u v} (h : BoxTour piece .cycle sides t) (move : Joins t u v) :
    piece (gaps u v) ∧ Inside v sides :=
  move.elim (fun step => ⟨h.legal _ _ step, (h.inside step).2⟩)
    fun step => ⟨gaps_comm .. ▸ h.legal _ _ step, (h.inside step).1⟩

/-- Two boxes side by side, whose tours a port joins. The first keeps its other moves. -/
theorem BoxTour.beside (before after : List Nat)
    (one : BoxTour piece .cycle (before ++ m :: after) t)
    (two : BoxTour piece .cycle (before ++ n :: after) s) (ab : Joins t a b) (cd : Joins s c d)
    (ac : piece (gaps a (shift before.length m c)))
    (bd : piece (gaps b (shift before.length m d))) :
    ∃ r, BoxTour piece .cycle (before ++ (m + n) :: after) r ∧
      ∀ u v, Joins t u v → Joins r u v ∨ SameMove u v a b := by
  have moved : Joins (s.map (shift before.length m)) (shift _ m c) (shift _ m d) :=
    cd.imp (mem_steps_map.2 ⟨c, d, ·, rfl, rfl⟩) (mem_steps_map.2 ⟨d, c, ·, rfl, rfl⟩)
  obtain ⟨r, both, moves⟩ := exists_exchange ab moved
  have all : r.Perm (cells (atOrigin (before ++ (m + n) :: after))) := by
    refine both.trans (List.perm_append_comm.trans
      ((one.perm_cells.append (two.perm_cells.map _)).trans ?_))
    have := cells_shift (atOrigin before) (atOrigin after) 0 n m
    simp only [atOrigin, List.map_append, List.map_cons, List.length_map] at this ⊢
    exact this ▸ cells_cut ..
  refine ⟨r, ⟨fun _ => all.mem_iff.trans mem_cells, all.symm.nodup (nodup_cells _),
    fun u v step => ?_, ?_⟩, fun u v => (moves u v).2.1⟩
  · rcases (moves u v).1 (.inl step) with
      h | (h | h) | (⟨rfl, rfl⟩ | ⟨rfl, rfl⟩) | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩
    · exact (one.joined h).1
    · obtain ⟨x, y, made, rfl, rfl⟩ := mem_steps_map.1 h
      rw [gaps_shift]; exact two.legal x y made
    · obtain ⟨x, y, made, rfl, rfl⟩ := mem_steps_map.1 h
      rw [gaps_shift, gaps_comm]; exact two.legal x y made
    all_goals first | assumption | rwa [gaps_comm]
  · have : 3 ≤ t.length := one.long
    simp [both.length_eq]; omega

variable [piece.Bounded]

/-- The jumps from the corner of a large rectangle. -/
abbrev fromCorner (piece : Piece) [piece.Bounded] : List Cell := jumpsOf piece [⟨0, 1⟩, ⟨0, 1⟩]

theorem BoxTour.at_corner (h : BoxTour piece .cycle [m, n] t) (few : (fromCorner piece).length ≤ 2)
    (jump : d ∈ fromCorner piece) : Joins t [0, 0] d := by
  obtain ⟨_, member⟩ := List.exists_mem_of_length_pos (Nat.zero_lt_of_lt h.long)
  obtain _ | ⟨high, _ | ⟨wide, _⟩⟩ := (h.visits _).1 member
  obtain ⟨x, y, differ, hx, hy⟩ := exists_two_adjacent (v := [0, 0]) h.once h.long <|
    (h.visits _).2 (.cons (by omega) (.cons (by omega) .nil))
  have listed {x} (move : Joins t [0, 0] x) : x ∈ fromCorner piece := by
    obtain ⟨legal, inside⟩ := h.joined move
    refine mem_jumpsOf (.cons ⟨m, by simp⟩ (.cons ⟨n, by simp⟩ .nil)) inside ?_
    obtain _ | ⟨_, _ | ⟨_, _ | _⟩⟩ := inside
    simpa [gap] using legal
  have both :=
    perm_of_subset (s := [x, y]) (by simpa) (by simp [listed hx.symm, listed hy.symm]) few
  obtain rfl | rfl : d = x ∨ d = y := by simpa using both.mem_iff.1 jump
  · exact hx.symm
  · exact hy.symm

/-- The move makes a port with a move at the corner of what lies `side` further along the axis. -/
abbrev Meets (piece : Piece) [piece.Bounded] (axis side : Nat) (move : Cell × Cell) : Prop :=
  piece (gaps move.1 (shift axis side [0, 0])) ∧
    ∃ d ∈ fromCorner piece, piece (gaps move.2 (shift axis side d))

/-- A closed tour of the rectangle, with a move for each neighbour. -/
abbrev IsBlock (piece : Piece) [piece.Bounded] (m n : Nat) (t : List Cell)
    (below right : Cell × Cell) : Prop :=
  Joins t below.1 below.2 ∧ Meets piece 0 m below ∧ Joins t right.1 right.2 ∧
    Meets piece 1 n right ∧ ¬ SameMove below.1 below.2 right.1 right.2

/-- `n` is a sum of one or more of these numbers, with any repeats. -/
inductive IsSum (summands : List Nat) : Nat → Prop
  | one {x} : x ∈ summands → IsSum summands x
  | more {x n} : x ∈ summands → IsSum summands n → IsSum summands (x + n)

theorem onBox_of_blocks {heights widths} (few : (fromCorner piece).length ≤ 2)
    (blocks : ∀ m ∈ heights, ∀ n ∈ widths,
      ∃ t below right, BoxTour piece .cycle [m, n] t ∧ IsBlock piece m n t below right)
    (high : IsSum heights m) (wide : IsSum widths n) : ∃ t, BoxTour piece .cycle [m, n] t := by
  have row {m} (hm : m ∈ heights) : ∃ t below,
      BoxTour piece .cycle [m, n] t ∧ Joins t below.1 below.2 ∧ Meets piece 0 m below := by
    induction wide with
    | one hn =>
      obtain ⟨t, below, -, tour, made, meets, -⟩ := blocks m hm _ hn
      exact ⟨t, below, tour, made, meets⟩
    | more hn _ ih =>
      obtain ⟨t, below, right, tour, made, meets, port, ⟨ac, d, jump, bd⟩, differ⟩ :=
        blocks m hm _ hn
      obtain ⟨s, -, rest, -⟩ := ih
      obtain ⟨r, whole, keeps⟩ := tour.beside [m] [] rest port (rest.at_corner few jump) ac bd
      exact ⟨r, below, whole, (keeps _ _ made).resolve_right differ, meets⟩
  induction high with
  | one hm => exact (row hm).imp fun _ ⟨_, tour, _⟩ => tour
  | more hm _ ih =>
    obtain ⟨t, below, tour, port, ac, d, jump, bd⟩ := row hm
    obtain ⟨s, rest⟩ := ih
    exact (tour.beside [] [n] rest port (rest.at_corner few jump) ac bd).imp fun _ => And.left

/-! ## Checking the evidence -/

theorem IsSum.add_mul {summands x} (h : n = 0 ∨ IsSum summands n) (hx : x ∈ summands) (i : Nat) :
    n + i * x = 0 ∨ IsSum summands (n + i * x) := by
  induction i with
  | zero => simpa using h
  | succ i ih =>
    rw [Nat.succ_mul, ← Nat.add_assoc, Nat.add_comm _ x]
    exact .inr (ih.elim (fun zero => zero ▸ .one hx) (.more hx))

def addsUp : List Nat → Nat → Bool
  | [], n => n == 0
  | x :: rest, n => (List.range (n / x + 1)).any fun i => i * x ≤ n && addsUp rest (n - i * x)

theorem isSum_of_addsUp {some summands} (h : addsUp some n) (among : some ⊆ summands) :
    n = 0 ∨ IsSum summands n := by
  induction some generalizing n with
  | nil => exact .inl (by simpa [addsUp] using h)
  | cons x rest ih =>
    simp only [addsUp, List.any_eq_true, Bool.and_eq_true, decide_eq_true_eq] at h
    obtain ⟨i, -, le, h⟩ := h
    have ⟨hx, among⟩ := List.cons_subset.1 among
    exact Nat.sub_add_cancel le ▸ IsSum.add_mul (ih h among) hx i

/-- The first x lengths are sums, for some summand x. Each later one exceeds one of them by a
multiple of x. -/
abbrev Lengths.AreSums (L : Lengths) (summands : List Nat) : Prop :=
  0 < L.first ∧ ∃ x ∈ summands, 0 < x ∧ ∀ k < x, addsUp summands (L.first + k * L.step)

theorem Lengths.AreSums.isSum {L : Lengths} {summands} (h : L.AreSums summands) (has : L.Has n) :
    IsSum summands n := by
  obtain ⟨pos, x, hx, positive, sums⟩ := h
  obtain ⟨k, rfl⟩ := has
  have := IsSum.add_mul (isSum_of_addsUp (sums _ (Nat.mod_lt k positive)) (List.Subset.refl _)) hx
    (k / x * L.step)
  rw [Nat.add_assoc, Nat.mul_right_comm, ← Nat.add_mul, Nat.mod_add_div'] at this
  exact this.resolve_left (by omega)

structure Block where
  sides : List Nat
  tour : List Nat
  (below right : Nat × Nat)

variable [DecidablePred piece]

variable (piece) in
def Block.serves (block : Block) (m n : Nat) : Bool :=
  let cell := cellOf (atOrigin [m, n])
  block.sides = [m, n] && isTourOf piece .cycle [m, n] block.tour &&
    IsBlock piece m n (block.tour.map cell) (block.below.map cell cell) (block.right.map cell cell)

def Fact.blocks {kind : Kind} (high wide : Lengths) (heights widths : List Nat)
    (blocks : List Block)
    (h : (fromCorner piece).length ≤ 2 && high.AreSums heights && wide.AreSums widths &&
      heights.all fun m => widths.all fun n => blocks.any (·.serves piece m n)) :
    Fact (OnBox piece kind) :=
  .yes [high, wide] <| by
    simp only [Block.serves, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true,
      List.any_eq_true] at h
    obtain ⟨⟨⟨few, rows⟩, columns⟩, served⟩ := h
    rintro _ (_ | ⟨hm, _ | ⟨hn, _ | _⟩⟩)
    refine hasTour_iff.2 <|
      (onBox_of_blocks few (fun m hm n hn => ?_) (Lengths.AreSums.isSum rows hm)
        (Lengths.AreSums.isSum columns hn)).imp fun _ => BoxTour.ofCycle
    obtain ⟨_, -, ⟨-, tour⟩, block⟩ := served m hm n hn
    exact ⟨_, _, _, boxTour_of_numbers tour, block⟩

end Hamtour.Sizes
