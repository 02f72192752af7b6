import Hamtour.Sizes.Coverage
import Hamtour.Sizes.Surfaces.Boards
import Hamtour.Sizes.Surfaces.Fold

/-! # The rule `wings`

A *core* has a tour that passes no join of the rows. Below it lies a flat *wing*, whose corner is
under the core's. The wing's closed tour makes two moves at that corner, and one of them has a
*port*: a move of the core whose ends are a jump from its own. So the wing's tour, less that move,
is a detour for the port. The detour's images under a half turn, or under each quarter turn, fill
the rest of the board.
-/

namespace Hamtour.Sizes

variable {piece : Piece} {S : Surface} {M N h e : Nat} {a b u v : Spot} {t w : List Spot}

/-- So many quarter turns. -/
def spin : Nat → Spot → Spot
  | 0, c => c
  | 1, c => (c.2, -c.1)
  | 2, c => (-c.1, -c.2)
  | _, c => (-c.2, c.1)

def Turn.spins (turn : Turn) : List Nat := if turn = .quarter then [0, 1, 2, 3] else [0, 2]

theorem Turn.spins_closed (turn : Turn) : ∀ i ∈ turn.spins,
    (∃ j ∈ turn.spins, ∀ c, turn.map (spin i c) = spin j c) ∧
      ∃ j ∈ turn.spins, ∀ c, turn.map (spin j c) = spin i c := by
  cases turn <;> simp [spins, spin, map]

theorem Turn.map_inj {turn : Turn} : turn.map u = turn.map v ↔ u = v := by
  cases turn <;> simp only [map, Prod.ext_iff] <;> omega

theorem Step.spin [Described piece] (i : Nat) :
    Step piece u v → Step piece (spin i u) (spin i v) := by
  refine fun ⟨d, jump, hx, hy⟩ => ⟨Sizes.spin i d, ?_⟩
  have other := Described.perm jump (.swap ..)
  unfold Jump at jump
  obtain _ | _ | _ | _ := i <;>
    simp only [Sizes.spin, Jump, Int.natAbs_neg] <;> exact ⟨‹_›, by omega⟩

/-- The core makes all the images of this move, and they differ. -/
abbrev Turn.Spreads (turn : Turn) (E : Edges) (a b : Spot) : Prop :=
  (∀ i ∈ turn.spins, Joined E (spin i a) (spin i b)) ∧
    turn.spins.Pairwise fun i j => ¬ Joined [(spin j a, spin j b)] (spin i a) (spin i b)

/-- The wing is `h` deep, and overhangs the core by `e`. -/
theorem Surface.Tour.attach [Described piece] (core : S.Tour piece M N t) (rows : S.rows = .none)
    (shape : if S.turn = .quarter then M = N ∧ e = h ∧ S.cols = .none else e = 0)
    (port : S.turn.Spreads (steps .cycle t) a b) (ne : w ≠ []) (short : w.length ≤ h * (N + e))
    (fills : ∀ c : Spot, Within h (N + e) (c.1 - (M + h : Nat), c.2 - e) → c ∈ w)
    (walk : ∀ u v, (u, v) ∈ detour a w b → Step piece u v) :
    S.Has piece (M + 2 * h) (N + 2 * e) := by
  have all : (t ++ S.turn.spins.flatMap fun i => w.map (spin i)).Perm
      (spots (M + 2 * h) (N + 2 * e)) := by
    refine perm_spots (fun v inside => ?_) ?_
    · have : Within M N v ∨ ∃ i ∈ S.turn.spins, spin i (spin ((4 - i) % 4) v) = v ∧
          Within h (N + e)
            ((spin ((4 - i) % 4) v).1 - (M + h : Nat), (spin ((4 - i) % 4) v).2 - e) := by
        clear port short fills walk
        unfold Turn.spins
        split at shape <;> rename_i turn <;> simp [turn, spin, Within, OnAxis] at inside ⊢ <;> omega
      exact List.mem_append.2 (this.imp core.visits.2 fun ⟨i, hi, same, wing⟩ =>
        List.mem_flatMap.2 ⟨i, hi, List.mem_map.2 ⟨_, fills _ wing, same⟩⟩)
    · simp only [List.length_append, core.all.length_eq, length_spots, Turn.spins]
      clear port fills walk core ne rows
      split at shape <;> rename_i turn <;> simp [turn]
      · obtain ⟨rfl, rfl, -⟩ := shape; clear turn; grind
      · subst shape; clear turn; grind
  obtain ⟨s, cells, made⟩ :=
    diverted_all spin _ core.long ne (all.symm.nodup nodup_spots) port.1 port.2
  have image (f : Spot → Spot) (a w b) :
      detour (f a) (w.map f) (f b) = (detour a w b).map (Prod.map f f) := by
    rw [detour, detour, ← steps_map]; simp
  simp only [image] at made
  refine ⟨s, cells.trans all, fun u v joined => ?_, ?_, fun u v joined => (made ..).2 ?_⟩
  · obtain ⟨old, -⟩ | ⟨i, -, new⟩ := (made ..).1 joined
    · obtain ⟨d, i, j, jump, hi, hj, hx, hy⟩ := core.legal u v old
      cases hi rows
      refine ⟨d, 0, j, jump, hi, hj, by simpa using hx, ?_⟩
      split at shape
      · cases hj shape.2.2; simpa using hy
      · rwa [shape]
    · obtain ⟨x, y, step | step, rfl, rfl⟩ := joined_map.1 new
      · exact ((walk _ _ step).spin i).move
      · exact ((walk _ _ step).spin i).move.symm
  · have := core.long
    simp only [cells.length_eq, List.length_append]; omega
  · refine ((made ..).1 joined).imp
      (fun ⟨old, other⟩ => ⟨core.kept u v old, fun i hi => ?_⟩) fun ⟨i, hi, new⟩ => ?_
    · obtain ⟨j, hj, same⟩ := (S.turn.spins_closed i hi).2
      simpa only [Joined, ← same, List.mem_singleton, Prod.mk.injEq, Turn.map_inj] using other j hj
    · obtain ⟨j, hj, same⟩ := (S.turn.spins_closed i hi).1
      obtain ⟨x, y, step, rfl, rfl⟩ := joined_map.1 new
      exact ⟨j, hj, joined_map.2 ⟨x, y, step, (same x).symm, (same y).symm⟩⟩

/-- The jumps into a flat board from its corner. -/
def cornerJumps (piece : Piece) [piece.Bounded] : List Spot :=
  (signedJumps piece).filter fun d => 0 ≤ d.1 ∧ 0 ≤ d.2

theorem Surface.Tour.wings [Described piece] [piece.Bounded] (core : S.Tour piece M N t)
    (rows : S.rows = .none)
    (shape : if S.turn = .quarter then M = N ∧ e = h ∧ S.cols = .none else e = 0)
    (flat : OnBox piece .cycle [h, N + e]) (spare : Spot)
    (ports : ∀ d ∈ cornerJumps piece, d ≠ spare → ∃ a b, S.turn.Spreads (steps .cycle t) a b ∧
      Step piece a (M + 1, 1 - N) ∧ Step piece (M + 1 + 2 * d.1, 1 - N + 2 * d.2) b) :
    S.Has piece (M + 2 * h) (N + 2 * e) := by
  obtain ⟨s, wing⟩ := onBox_iff_surface.1 flat
  obtain ⟨some, member⟩ := List.exists_mem_of_length_pos (Nat.zero_lt_of_lt wing.long)
  have corner : ((1 - h, 1 - (N + e : Nat)) : Spot) ∈ s := wing.visits.2 <| by
    have := wing.visits.1 member
    simp only [Within, OnAxis] at this ⊢; omega
  obtain ⟨x, made, other⟩ : ∃ x, Adjacent s x (1 - h, 1 - (N + e : Nat)) ∧
      x ≠ (1 - h + 2 * spare.1, 1 - (N + e : Nat) + 2 * spare.2) := by
    obtain ⟨x, y, differ, hx, hy⟩ := exists_two_adjacent wing.once wing.long corner
    by_cases same : x = (1 - h + 2 * spare.1, 1 - (N + e : Nat) + 2 * spare.2)
    · exact ⟨y, hy, same ▸ differ.symm⟩
    · exact ⟨x, hx, same⟩
  obtain ⟨d, jump, down, right⟩ := (wing.legal _ _ (Or.symm made)).step rfl rfl
  have inside := wing.visits.1 (Adjacent.mem made).1
  simp only [Within, OnAxis] at inside down right
  obtain ⟨a, b, port, enters, leaves⟩ := ports d
    (List.mem_filter.2 ⟨mem_signedJumps.2 jump, decide_eq_true (by omega)⟩)
    (by rintro rfl; exact other (Prod.ext down right))
  obtain ⟨w, all, first, last, moves⟩ := made.opened wing.once wing.long
  let place (c : Spot) : Spot := (c.1 + (M + h : Nat), c.2 + e)
  refine core.attach (w := w.map place) rows shape port (by rintro h; simp_all) ?_
    (fun c inside => ?_) ?_
  · simp [all.length_eq, wing.all.length_eq, length_spots]
  · exact List.mem_map.2 ⟨_, all.mem_iff.2 (wing.visits.2 inside), by simp [place]⟩
  · rw [detour_eq (u := ((M + 1, 1 - N) : Spot)) (v := (M + 1 + 2 * d.1, 1 - N + 2 * d.2))
      (by simp [first, place]; omega) (by simp [last, place]; omega)]
    simp only [List.cons_append, List.mem_cons, List.mem_append, List.not_mem_nil, or_false]
    rintro u v (⟨⟨⟩⟩ | inner | ⟨⟨⟩⟩)
    · exact enters
    · obtain ⟨u, v, step, rfl, rfl⟩ := mem_steps_map.1 inner
      obtain ⟨d, jump, _, _⟩ := (wing.legal u v ((moves u v).1 (.inl step)).1).step rfl rfl
      exact ⟨d, jump, by simp only [place]; omega⟩
    · exact leaves

/-! ## Every size -/

/-- Whether the facts give a tour of every flat board of these sizes. -/
def allToured (flat : List (Fact (OnBox piece .cycle))) (A B : Lengths) : Bool :=
  0 < A.first && 0 < B.first &&
    coversAll false 2 1 (([], .found) :: ([[A], [B]], .exception) :: flat.filterMap fun
      | ⟨[C, D], true, _⟩ => some ([[C], [D]], .none)
      | _ => none)

theorem onBox_of_allToured {flat : List (Fact (OnBox piece .cycle))} {A B m n}
    (h : allToured flat A B) (hm : A.Has m) (hn : B.Has n) : OnBox piece .cycle [m, n] := by
  simp only [allToured, Bool.and_eq_true, decide_eq_true_eq] at h
  have agreed := agrees_of_coversAll (values := [m, n]) h.2
    ⟨by obtain ⟨_, _⟩ := hm; omega, by obtain ⟨_, _⟩ := hn; simp; omega, trivial⟩
  rw [List.filter_cons_of_pos (by rfl),
    List.filter_cons_of_pos (by simp [meets, Lengths.has_iff, hm, hn])] at agreed
  simp only [agrees, List.map_cons, List.mem_cons, reduceCtorEq, false_or, true_or, if_true,
    Bool.or_eq_true, decide_eq_true_eq, List.mem_map, List.mem_filter, List.mem_filterMap] at agreed
  obtain ⟨_, ⟨⟨fact, -, entry⟩, met⟩, -⟩ | ⟨_, ⟨⟨fact, -, entry⟩, met⟩, -⟩ := agreed
  all_goals
    split at entry <;> cases entry
    rename_i proof
    simp [meets, Lengths.has_iff] at met
    exact (proof _ (.cons met.1 (.cons met.2 .nil))).2 rfl

/-- Whether each jump from the wing's corner, but for the spare one, has one of these ports. With a
step, a port must be in the half that goes outwards with the corner. -/
def Core.serves [piece.Bounded] {step} (core : Core piece S M N step) (spare : Spot)
    (ports : Edges) : Bool :=
  let jumps := signedJumps piece
  let IsStep (u v : Spot) := jumps.any fun d => v.1 = u.1 + 2 * d.1 ∧ v.2 = u.2 + 2 * d.2
  (cornerJumps piece).all fun d => d = spare || ports.any fun (a, b) =>
    S.turn.Spreads core.known a b && (step = 0 || S.turn ≠ .quarter && a.2 < 0 && b.2 < 0) &&
      IsStep a (M + 1, 1 - N) && IsStep (M + 1 + 2 * d.1, 1 - N + 2 * d.2) b

theorem Core.wings [Described piece] [piece.Bounded] {step spare ports}
    (core : Core piece S M N step) (serves : core.serves spare ports) (k : Nat)
    (rows : S.rows = .none)
    (shape : if S.turn = .quarter then M = N + k * step ∧ e = h ∧ S.cols = .none else e = 0)
    (flat : OnBox piece .cycle [h, N + k * step + e]) :
    S.Has piece (M + 2 * h) (N + k * step + 2 * e) := by
  obtain ⟨t, tour, known⟩ := core.tours k
  refine tour.wings rows shape flat spare fun d listed other => ?_
  simp only [Core.serves, List.all_eq_true, List.any_eq_true, Bool.and_eq_true, Bool.or_eq_true,
    decide_eq_true_eq, mem_signedJumps] at serves
  obtain ⟨⟨a, b⟩, -, ⟨⟨port, left⟩, f, enters, _, _⟩, g, leaves, _, _⟩ :=
    (serves d listed).resolve_left other
  have left : k * step = 0 ∨ (S.turn ≠ .quarter ∧ a.2 < 0) ∧ b.2 < 0 :=
    left.imp_left (by simp +contextual)
  clear serves shape flat
  generalize k * step = s at *
  have commutes (i) (hi : i ∈ S.turn.spins) (c) : spin i (outward s c) = outward s (spin i c) := by
    obtain rfl | ⟨⟨turn, -⟩, -⟩ := left
    · simp
    · obtain rfl | rfl : i = 0 ∨ i = 2 := by simpa [Turn.spins, turn] using hi
      · rfl
      · exact (outward_turn (turn := .half) nofun s c).symm
  have inj (u v) : outward s u = outward s v ↔ u = v := by
    simp only [outward, out, Prod.ext_iff]; omega
  refine ⟨outward s a, outward s b, ⟨fun i hi => ?_, port.2.imp_of_mem fun hi hj apart => ?_⟩,
    ⟨f, enters, by simp only [outward, out] at *; omega⟩,
    ⟨g, leaves, by simp only [outward, out] at *; omega⟩⟩
  · rw [commutes i hi, commutes i hi]
    exact known _ _ (port.1 i hi)
  · simpa only [commutes _ hi, commutes _ hj, Joined, List.mem_singleton, Prod.mk.injEq, inj]
      using apart

/-- The core is `M` × `N`, as for `Core.of`, and the wings have these `depths`. A port is the
numbers of two cells, and the two parts of its jump. -/
def Surface.wings [Described piece] [piece.Bounded] (S : Surface)
    (flat : List (Fact (OnBox piece .cycle))) (depths : Lengths) (ports : List (List Nat))
    (M N step start : Nat) (numbers : List Nat) : Facts piece S :=
  let spare :=
    ((cornerJumps piece).filter fun d => ports.all (·.drop 2 ≠ [d.1.toNat, d.2.toNat])).head!
  let moves := ports.map fun port => (numbered M N port[0]!, numbered M N port[1]!)
  let sides : Lengths := ⟨M + 2 * depths.first, 2 * depths.step⟩
  have side (k) : sides.first + k * sides.step = M + 2 * (depths.first + k * depths.step) := by
    simp only [sides, Nat.mul_left_comm k]; omega
  (Core.of piece { S with rows := .none } M N step start numbers).toList.flatMap fun core =>
    if serves : core.serves spare moves then
      if h : S.turn ≠ .quarter ∧ allToured flat depths ⟨N, step⟩ then
        [.yes [sides, ⟨N, step⟩] fun _ fits => by
          obtain ⟨k, l, rfl⟩ := fits_pair fits
          rw [side]
          exact (core.wings (e := 0) serves l rfl (by simp [h.1])
            (onBox_of_allToured h.2 ⟨k, rfl⟩ ⟨l, rfl⟩)).mono (.inl rfl) (.inr rfl) (.inr rfl)]
      else if h : S.turn = .quarter ∧ M = N ∧ S.cols = .none ∧
          allToured flat depths ⟨N + depths.first, depths.step⟩ then
        [.yes [sides] <| by
          rintro _ (_ | ⟨⟨k, rfl⟩, _ | _⟩)
          have has := core.wings (e := depths.first + k * depths.step)
            (h := depths.first + k * depths.step) serves 0 rfl (by simp [h.1, h.2.1, h.2.2.1])
            (onBox_of_allToured h.2.2.2 ⟨k, rfl⟩ ⟨k, by simp; omega⟩)
          rw [show N + 0 * step = M by omega, ← side] at has
          exact has.mono (.inl rfl) (.inr rfl) (.inr rfl)]
      else []
    else []

end Hamtour.Sizes
