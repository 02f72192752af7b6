import Hamtour.Cube.Basis
import Hamtour.Problem

/-! # The rule `basis`, with given ends or a required move

XOR with a word moves a tour anywhere, and a Gray code may begin with any move. So a tour can have
any one end, or make any one move. If the moves of the basis all have an odd number of ones, a path
also joins any two words of opposite parity.
-/

namespace Hamtour.Cube

open Sizes

variable {piece : Piece} {kind : Kind} {k x y b : Nat} {t : List Nat} {moves S : Nat → Prop}

theorem WordTour.translate (h : WordTour piece k kind t) (short : x < 2 ^ k) :
    WordTour piece k kind (t.map (x ^^^ ·)) where
  visits v := mem_translate.trans <| (h.visits _).trans
    ⟨fun hv => by simpa using Nat.xor_lt_two_pow short hv, Nat.xor_lt_two_pow short⟩
  once := nodup_translate h.once
  legal := legal_translate (moves := fun w => piece (cell k w)) h.legal

theorem Spans.tour_from (spans : Spans piece k) (large : kind = .cycle → 2 ≤ k) {u}
    (hu : Inside u (List.replicate k 2)) : ∃ rest, IsTour (piece.on (cube k)) kind (u :: rest) := by
  obtain ⟨x, short, rfl⟩ := exists_word hu
  obtain ⟨_, tour⟩ := spans.extend large gray_zero (by simp [Nat.two_pow_pos])
  have := (tour.translate short).isTour large
  simp only [List.singleton_append, List.map_cons, Nat.xor_zero] at this
  exact ⟨_, this⟩

theorem Spans.tour_by (spans : Spans piece k) (large : kind = .cycle → 2 ≤ k) {u v}
    (hu : Inside u (List.replicate k 2)) (hv : Inside v (List.replicate k 2)) (ne : u ≠ v)
    (move : piece (gaps u v)) : ∃ rest, IsTour (piece.on (cube k)) kind (u :: v :: rest) := by
  obtain ⟨x, hx, rfl⟩ := exists_word hu
  obtain ⟨y, hy, rfl⟩ := exists_word hv
  have new : x ^^^ y ∉ [0] := fun h => ne <| by
    rw [← @xor_cancel_left x y, List.mem_singleton.1 h, Nat.xor_zero]
  obtain ⟨_, tour⟩ := spans.extend large (gray_zero.reflect (gaps_cell ▸ move) new)
    (by simp [reflect, Nat.two_pow_pos, Nat.xor_lt_two_pow hx hy])
  have := (tour.translate hx).isTour large
  simp only [reflect, List.reverse_singleton, List.map_cons, List.map_nil, List.cons_append,
    List.nil_append, Nat.xor_zero, xor_cancel_left] at this
  exact ⟨_, this⟩

/-! ## Paths between words of opposite parity -/

/-- A path from `x` to `y` through the set `S`. -/
structure Through (moves S : Nat → Prop) (x y : Nat) (t : List Nat) : Prop where
  visits : ∀ v, v ∈ t ↔ S v
  once : t.Nodup
  first : t.head? = some x
  last : t.getLast? = some y
  legal : ∀ u v, (u, v) ∈ steps .path t → moves (u ^^^ v)

theorem Through.translate (h : Through moves S x y t) (b : Nat) :
    Through moves (fun v => S (b ^^^ v)) (b ^^^ x) (b ^^^ y) (t.map (b ^^^ ·)) :=
  ⟨fun _ => mem_translate.trans (h.visits _), nodup_translate h.once, by simp [h.first],
    by simp [h.last], legal_translate h.legal⟩

theorem Through.append {T U : Nat → Prop} {x' y' s} (one : Through moves S x y t)
    (two : Through moves T x' y' s) (move : moves (y ^^^ x')) (apart : ∀ v, S v → ¬ T v)
    (union : ∀ v, S v ∨ T v ↔ U v) : Through moves U x y' (t ++ s) where
  visits v := by rw [List.mem_append, one.visits, two.visits, union]
  once := List.nodup_append.2 ⟨one.once, two.once, fun u hu v hv same =>
    apart u ((one.visits u).1 hu) (same ▸ (two.visits v).1 hv)⟩
  first := by simp [one.first]
  last := by simp [two.last]
  legal u v step := by
    rw [steps_path_join one.last two.first, List.mem_append, List.mem_cons] at step
    rcases step with step | ⟨⟨⟩⟩ | step
    · exact one.legal u v step
    · exact move
    · exact two.legal u v step

theorem through_zero : Through moves (· = 0) 0 0 [0] := by constructor <;> simp

theorem ones_xor : ones k (x ^^^ y) % 2 = (ones k x + ones k y) % 2 := by
  have := @sum_gaps_parity (cell k x) (cell k y) (by simp [cell])
  rw [gaps_cell] at this
  unfold ones; omega

theorem ones_zero : ones k 0 = 0 := by simpa using @ones_low k 0

/-- The subspace is just 0, or has an odd word. A path runs through it from 0 to each odd word. -/
structure Laced (k : Nat) (moves S : Nat → Prop) : Prop where
  space : Subspace S
  odd : (∀ v, S v ↔ v = 0) ∨ ∃ m, S m ∧ ones k m % 2 = 1
  path : ∀ y, S y → ones k y % 2 = 1 → ∃ t, Through moves S 0 y t

/-- Add the odd move `b`. To reach the new half, go through the old half to any odd word, cross
over, and go through the new half. To reach the old half, take the old path, and replace its first
step by a detour through the new half. -/
theorem Laced.double (h : Laced k moves S) (allOdd : ∀ w, moves w → ones k w % 2 = 1)
    (move : moves b) (new : ¬ S b) : Laced k moves fun v => S v ∨ S (b ^^^ v) := by
  have odd := allOdd b move
  have apart (v) (old : S v) (other : S (b ^^^ v)) : False :=
    new (by simpa using h.space.xor other old)
  have cross (m) : moves (m ^^^ (b ^^^ m)) := by rwa [Nat.xor_comm, xor_cancel_right]
  refine ⟨h.space.double b, .inr ⟨b, .inr (by simpa using h.space.zero), odd⟩, ?_⟩
  rintro y (old | other) hy
  · obtain ⟨t, path⟩ := h.path y old hy
    match t, path with
    | [], path => cases path.first
    | [_], path => cases path.first; cases path.last; simp [ones_zero] at hy
    | _ :: m :: rest, path =>
      cases path.first
      have first : moves m := by simpa using path.legal 0 m List.mem_cons_self
      obtain ⟨_, detour⟩ := h.path m ((path.visits m).1 (by simp)) (allOdd m first)
      have ⟨fresh, once⟩ := List.nodup_cons.1 path.once
      have tail : Through moves (fun v => S v ∧ v ≠ 0) m y (m :: rest) :=
        ⟨fun v => by rw [← path.visits]; grind, once, rfl, by simpa using path.last,
          fun u v step => path.legal u v (List.mem_cons_of_mem _ step)⟩
      have zero := h.space.zero
      have front := through_zero.append (detour.translate b) (by simpa) (by simpa) fun _ => Iff.rfl
      exact ⟨_, front.append tail (Nat.xor_comm .. ▸ cross m) (by grind) (by grind)⟩
  · obtain ⟨m, t, s, hm, one, two⟩ :
        ∃ m t s, S m ∧ Through moves S 0 m t ∧ Through moves S 0 (m ^^^ (b ^^^ y)) s := by
      rcases h.odd with trivial | ⟨m, hm, oddM⟩
      · have path : Through moves S 0 0 [0] := { through_zero with visits := by simp [trivial] }
        exact ⟨0, [0], [0], h.space.zero, path, by rwa [(trivial _).1 other]⟩
      · obtain ⟨t, one⟩ := h.path m hm oddM
        obtain ⟨s, two⟩ := h.path _ (h.space.xor hm other) (by
          have := @ones_xor k m (b ^^^ y); have := @ones_xor k b y; omega)
        exact ⟨m, t, s, hm, one, two⟩
    have moved (v) : S (m ^^^ v) ↔ S v :=
      ⟨fun hv => by simpa using h.space.xor hm hv, h.space.xor hm⟩
    have two := (two.translate m).translate b
    simp only [moved, xor_cancel_left, Nat.xor_zero] at two
    exact ⟨_, one.append two (cross m) apart fun _ => Iff.rfl⟩

theorem exists_laced (allOdd : ∀ w, moves w → ones k w % 2 = 1) (words : List Nat)
    (listed : ∀ b ∈ words, moves b ∧ b < 2 ^ k) :
    ∃ S, Laced k moves S ∧ (∀ b ∈ words, S b) ∧ ∀ v, S v → v < 2 ^ k := by
  induction words with
  | nil =>
    exact ⟨(· = 0), ⟨⟨rfl, by simp +contextual⟩, .inl (by simp), by simp [ones_zero]⟩, by simp,
      by simp [Nat.two_pow_pos]⟩
  | cons b words ih =>
    obtain ⟨⟨move, short⟩, listed⟩ := List.forall_mem_cons.1 listed
    obtain ⟨S, laced, has, small⟩ := ih listed
    by_cases old : S b
    · exact ⟨S, laced, List.forall_mem_cons.2 ⟨old, has⟩, small⟩
    refine ⟨_, laced.double allOdd move old,
      List.forall_mem_cons.2 ⟨.inr (by simpa using laced.space.zero), fun v hv => .inl (has v hv)⟩,
        ?_⟩
    exact fun v hv => hv.elim (small v) fun h => by simpa using Nat.xor_lt_two_pow short (small _ h)

variable [DecidablePred piece] {words : List Nat}

theorem path_between (h : checkBasis piece k words) (allOdd : ∀ w ∈ words, ones k w % 2 = 1) {u v}
    (hu : Inside u (List.replicate k 2)) (hv : Inside v (List.replicate k 2))
    (opposite : (u.sum + v.sum) % 2 = 1) :
    ∃ t, IsTour (piece.on (cube k)) .path t ∧ t.head? = some u ∧ t.getLast? = some v := by
  obtain ⟨x, hx, rfl⟩ := exists_word hu
  obtain ⟨y, hy, rfl⟩ := exists_word hv
  simp only [checkBasis, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  obtain ⟨S, laced, has, small⟩ := exists_laced allOdd words fun w hw => ⟨hw, (h.1 w hw).1⟩
  have all := eliminate_sound laced.space h.2 fun w hw => ⟨(h.1 w hw).1, has w hw⟩
  obtain ⟨t, path⟩ := laced.path _ (all _ (Nat.xor_lt_two_pow hx hy)) (ones_xor.trans opposite)
  have tour : WordTour piece k .path t := ⟨fun v => (path.visits v).trans ⟨small v, all v⟩,
    path.once, fun u v step => (h.1 _ (path.legal u v step)).2⟩
  exact ⟨_, (tour.translate hx).isTour nofun, by simp [path.first], by simp [path.last]⟩

/-- Whether the problem asks no more than this basis gives. -/
def suits (piece : Piece) [DecidablePred piece] (k : Nat) (words : List Nat) (P : Problem Cell) :
    Bool :=
  let inside := InBox (List.replicate k 2)
  match P with
  | ⟨_, none, none, [], []⟩ => true
  | ⟨_, some u, none, [], []⟩ | ⟨_, none, some u, [], []⟩ => inside u
  | ⟨_, none, none, [(u, v)], []⟩ | ⟨.cycle, some u, some v, [], []⟩ =>
    inside u ∧ inside v ∧ u ≠ v ∧ piece (gaps u v)
  | ⟨.path, some u, some v, [], []⟩ =>
    inside u ∧ inside v ∧ (u.sum + v.sum) % 2 = 1 ∧ ∀ w ∈ words, ones k w % 2 = 1
  | _ => false

theorem _root_.Hamtour.Problem.hasTour_of_basis (P : Problem Cell) (words : List Nat)
    (h : checkBasis piece k words ∧ (P.kind = .cycle → 2 ≤ k) ∧ suits piece k words P) :
    HasTour (piece.on (cube k)) P.kind (P.Holds (piece.on (cube k))) := by
  obtain ⟨basis, large, suited⟩ := h
  have spans := spans_of_basis basis
  have inside {u} (h : InBox (List.replicate k 2) u) : Inside u (List.replicate k 2) :=
    each_iff_getElem!.2 h
  have back {kind t} (h : IsTour (piece.on (cube k)) kind t) :=
    h.reverse fun _ _ _ _ => piece.move_symm _
  unfold suits at suited
  split at suited <;> simp only [decide_eq_true_eq, Bool.false_eq_true] at suited
  · obtain ⟨t, tour, -⟩ := spans.hasTour large
    exact ⟨t, tour, Problem.holds_plain⟩
  · obtain ⟨_, tour⟩ := spans.tour_from large (inside suited)
    exact ⟨_, tour, by constructor <;> simp⟩
  · obtain ⟨_, tour⟩ := spans.tour_from large (inside suited)
    exact ⟨_, back tour, by constructor <;> simp⟩
  next kind _ _ =>
    obtain ⟨_, tour⟩ :=
      spans.tour_by large (inside suited.1) (inside suited.2.1) suited.2.2.1 suited.2.2.2
    exact ⟨_, tour, by cases kind <;> constructor <;> simp [Makes, steps]⟩
  next u v =>
    obtain ⟨rest, tour⟩ :=
      spans.tour_by large (inside suited.1) (inside suited.2.1) suited.2.2.1 suited.2.2.2
    exact ⟨_, back (IsTour.rotate (s := [u]) (t := v :: rest) tour),
      by constructor <;> simp [-List.reverse_append, -List.cons_append]⟩
  · obtain ⟨t, tour, first, last⟩ :=
      path_between basis suited.2.2.2 (inside suited.1) (inside suited.2.1) suited.2.2.1
    exact ⟨t, tour, by constructor <;> simp [first, last]⟩

end Hamtour.Cube
