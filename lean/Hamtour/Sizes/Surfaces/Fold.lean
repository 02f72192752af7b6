import Hamtour.Sizes.Surfaces.Surface

/-! # The rule `fold`

The strip is long in its second axis. By their distance from its middle, the cells of the least
strip are *inner*, in the *slab*, or *outer*. A longer strip has more copies of the slab, each
further out, and the outer cells go with the last.

The inner cells make a route with openings. The slab fills these, and leaves the same ones further
out; the outer cells fill those. So there is one cycle, and its moves are the copies of the least
tour's. Each copy is a move, if the move's two ends go outwards together, or else it passes the
join. A half turn commutes with going outwards, so it keeps the new tour if it keeps the old.
-/

namespace Hamtour.Sizes

abbrev Edges := List (Spot × Spot)

def out (s : Nat) (y : Int) : Int := if 0 < y then y + s else if y < 0 then y - s else 0

def outward (s : Nat) (c : Spot) : Spot := (c.1, out s c.2)

abbrev outwards (s : Nat) (E : Edges) : Edges := E.map (Prod.map (outward s) (outward s))

@[simp] theorem outward_zero : outward 0 = id := by
  funext c; simp only [outward, out, id, Prod.ext_iff, true_and]; omega

theorem outward_comp (s p : Nat) : outward s ∘ outward p = outward (s + p) := by
  funext c; simp only [Function.comp, outward, out, Prod.mk.injEq, true_and]; omega

theorem outward_turn {turn : Turn} (h : turn ≠ .quarter) (s c) :
    outward s (turn.map c) = turn.map (outward s c) := by
  cases turn <;> simp [Turn.map, outward, out] at h ⊢ <;> omega

variable {piece : Piece} {S : Surface} {M N step : Nat}

/-- Tours of all these lengths, each with the `known` moves at the same distance from its ends. -/
structure Core (piece : Piece) (S : Surface) (M N step : Nat) where
  known : Edges
  tours : ∀ k, ∃ t, S.Tour piece M (N + k * step) t ∧
    ∀ u v, Joined known u v → Adjacent t (outward (k * step) u) (outward (k * step) v)

abbrev Turn.Keeps (turn : Turn) (E : Edges) : Prop :=
  turn = .none ∨ ∀ e ∈ E, Joined E (turn.map e.1) (turn.map e.2)

theorem Turn.Keeps.joined {turn : Turn} {E u v} (h : turn.Keeps E) (made : Joined E u v) :
    Joined E (turn.map u) (turn.map v) :=
  h.elim (by rintro rfl; exact made) fun h => made.elim (h (u, v)) fun back => (h _ back).symm

structure Folding where
  /-- The distance from the middle at which the slab begins. -/
  cut : Nat
  first : Spot
  inner : List Spot
  openings : Edges
  /-- For each opening, the walk through the slab. -/
  slab : List (List Spot)
  outer : List (List Spot)
  innerMoves : Edges
  slabMoves : Edges
  outerMoves : Edges

/-- The two ends of a move go the same way, or they go apart and the move passes the join. -/
def Surface.Spreads (S : Surface) (e : Spot × Spot) (i j : Int) : Bool :=
  e.1.2.sign - (S.rows.flip i e.2.2).sign = 2 * j

abbrev Folding.Valid (F : Folding) (jumps : List Spot) (S : Surface) (M N step : Nat) : Prop :=
  let further := outwards step F.openings
  ((openingsOf Never (F.openings ++ F.innerMoves) F.first F.inner F.first).any
      (·.isPerm (F.openings ++ F.innerMoves)) &&
    (openingsOfAll Never (further ++ F.slabMoves) F.openings F.slab).any
      (·.isPerm (further ++ F.slabMoves)) &&
    (openingsOfAll Never F.outerMoves further F.outer).any (·.isPerm F.outerMoves)) ∧
  (spots M N).all (fun c =>
    if c.2.natAbs < F.cut then c ∈ F.first :: F.inner
    else if c.2.natAbs < F.cut + step then c ∈ F.slab.flatten
    else c ∈ F.outer.flatten) ∧
  (F.innerMoves.all (fun e => S.Hops jumps M N e fun _ j => j = 0) &&
    F.slabMoves.all (fun e => S.Hops jumps M N e fun i j => j = 0 && S.Spreads e i j) &&
    F.outerMoves.all fun e => S.Hops jumps M N e (S.Spreads e)) ∧
  [F.innerMoves, F.slabMoves, F.outerMoves].all (S.turn.Keeps ·) ∧
  (S.turn ≠ .quarter && step % 2 = 0 && 0 < F.cut && F.cut + step ≤ N && 3 ≤ M * N &&
    F.inner.length + F.slab.flatten.length + F.outer.flatten.length < M * N &&
    F.slab.flatten.length ≤ M * step)

def copies {α : Type} (step k : Nat) (copy : Nat → List α) : List α :=
  (List.range k).flatMap fun j => copy (j * step)

theorem route_of_copies {first inner slab} {In E F : Edges}
    (route : Route Never first first inner (In ++ E))
    (patch : Patch Never In slab (outwards step In ++ F)) (k) :
    Route Never first first (inner ++ copies step k (slab.map <| outward ·))
      (outwards (k * step) In ++ (E ++ copies step k (outwards · F))) := by
  induction k with
  | zero => simpa [copies, outwards] using route
  | succ k ih =>
    refine (patch (outward (k * step)) nofun _ _ _ _ ih).perm (by simp [copies, List.range_succ]) ?_
    simp only [copies, List.range_succ, List.flatMap_append, List.flatMap_singleton, outwards,
      List.map_append, List.map_map, Prod.map_comp_map, outward_comp, Nat.succ_mul]
    rearrange

theorem Surface.Lands.outward {u v d i j} (h : S.Lands M N u v d i j)
    (spreads : S.Spreads (u, v) i j) {s more : Nat} (far : j = 0 ∨ s = more) :
    S.Lands M (N + more) (outward s u) (outward s v) d i j := by
  obtain ⟨hi, hj, hx, hy⟩ := h
  have spreads : u.2.sign - (S.rows.flip i v.2).sign = 2 * j := of_decide_eq_true spreads
  have signed (y : Int) : out s y = y + s * y.sign := by
    obtain h | h | h := Int.lt_trichotomy y 0 <;>
      simp [out, h, Int.sign_eq_neg_one_of_neg, Int.sign_eq_one_of_pos] <;> omega
  have flips : S.rows.flip i (out s v.2) = out s (S.rows.flip i v.2) := by
    unfold Seam.flip; split <;> simp only [out]; omega
  refine ⟨hi, hj, hx, ?_⟩
  simp only [Sizes.outward]
  rw [flips, signed, signed]
  generalize S.rows.flip i v.2 = y at hy spreads
  generalize u.2.sign = p, y.sign = q at spreads
  obtain rfl : p = q + 2 * j := by omega
  clear signed flips hx hi hj
  obtain rfl | rfl := far <;> grind

theorem exists_copy (step k n : Nat) : ∃ j ≤ k, j * step ≤ n ∧ (n < j * step + step ∨ j = k) := by
  induction k with
  | zero => exact ⟨0, by simp⟩
  | succ k ih =>
    obtain ⟨j, hj, low, high⟩ := ih
    by_cases h : n < j * step + step
    · exact ⟨j, by omega, low, .inl h⟩
    · exact ⟨j + 1, by omega, by rw [Nat.succ_mul]; omega, by omega⟩

theorem Folding.tours [piece.Bounded] {F : Folding} (h : F.Valid (signedJumps piece) S M N step)
    (k) :
    ∃ t, S.Tour piece M (N + k * step) t ∧ ∀ u v, Joined F.outerMoves u v →
      Adjacent t (outward (k * step) u) (outward (k * step) v) := by
  obtain ⟨routes, covers, moves, keeps, numbers⟩ := h
  simp only [Bool.and_eq_true, Option.any_eq_true, List.isPerm_iff, List.all_eq_true,
    decide_eq_true_eq, List.forall_mem_cons] at routes moves keeps numbers
  obtain ⟨⟨⟨_, inner, innerSame⟩, _, slab, slabSame⟩, _, outer, outerSame⟩ := routes
  obtain ⟨⟨⟨⟨⟨⟨turn, even⟩, pos⟩, fits⟩, three⟩, few⟩, thin⟩ := numbers
  have route := route_of_copies ((route_of_openings inner).perm .rfl innerSame)
    ((patch_of_openings nofun slab).perm .rfl slabSame) (k + 1)
  have whole := ((patch_of_openings nofun outer).perm .rfl outerSame)
    (outward (k * step)) nofun _ _ _ _
    (by rwa [outwards, List.map_map, Prod.map_comp_map, outward_comp, ← Nat.succ_mul])
  obtain ⟨t, cells, edges⟩ := whole.exactly
  clear route whole inner slab outer innerSame slabSame outerSame
  have made (u v) : Adjacent (F.first :: t) u v ↔
      Joined (outwards (k * step) F.outerMoves) u v ∨ Joined F.innerMoves u v ∨
        ∃ j < k + 1, Joined (outwards (j * step) F.slabMoves) u v := by
    rw [Adjacent, steps_cycle_cons, edges]
    simp only [Joined, List.mem_append, copies, List.mem_flatMap, List.mem_range, and_or_left,
      exists_or]
    exact or_or_or_comm.trans (or_congr_right or_or_or_comm)
  have all : (F.first :: t).Perm (spots M (N + k * step)) := by
    refine (cells.cons _).trans (perm_spots (fun (x, y) ⟨hx, hy⟩ => ?_) ?_)
    · have known (y) (hy : OnAxis N y) := List.all_eq_true.1 covers (x, y) (mem_spots.2 ⟨hx, hy⟩)
      have evens (j) : j * step % 2 = 0 := by simp [Nat.mul_mod, even]
      simp only [OnAxis] at hy
      have := evens k
      by_cases near : y.natAbs < F.cut
      · have := known y (by unfold OnAxis; omega)
        simp only [near, if_true, decide_eq_true_eq, List.mem_cons] at this
        exact this.elim (· ▸ List.mem_cons_self) fun h => by simp [h]
      obtain ⟨j, hj, low, high⟩ := exists_copy step k (y.natAbs - F.cut)
      have := evens j
      have last : j = k → j * step = k * step := congrArg (· * step)
      obtain ⟨z, hz, far, rfl⟩ :
          ∃ z, OnAxis N z ∧ z.natAbs + j * step = y.natAbs ∧ out (j * step) z = y :=
        ⟨if 0 < y then y - (j * step : Nat) else y + (j * step : Nat), by unfold OnAxis out; omega⟩
      have listed := known z hz
      rw [if_neg (by dsimp only; omega)] at listed
      refine List.mem_cons_of_mem _ (List.mem_append.2 ?_)
      split at listed
      · exact .inl (List.mem_append_right _ (List.mem_flatMap.2
          ⟨j, List.mem_range.2 (by omega), List.mem_map_of_mem (of_decide_eq_true listed)⟩))
      next beyond =>
        obtain rfl : j = k := by dsimp only at beyond; omega
        exact .inr (List.mem_map_of_mem (of_decide_eq_true listed))
    · generalize F.slab.flatten = slab, F.outer.flatten = outer at few thin ⊢
      have := Nat.mul_le_mul_left k thin
      simp only [copies, List.length_cons, List.length_append, List.length_flatMap, List.length_map,
        List.map_const', List.sum_replicate_nat, List.length_range, Nat.succ_mul, Nat.mul_add,
        Nat.mul_left_comm M]
      omega
  have legal {E : Edges} {s u v} (joined : Joined (outwards s E) u v)
      (h : ∀ e ∈ E, S.Move piece M (N + k * step) (outward s e.1) (outward s e.2)) :
      S.Move piece M (N + k * step) u v := by
    obtain ⟨u, v, least, rfl, rfl⟩ := joined_map.1 joined
    exact least.elim (h (u, v)) fun back => (h _ back).symm
  have kept {E : Edges} {s u v} (h : S.turn.Keeps E) (joined : Joined (outwards s E) u v) :
      Joined (outwards s E) (S.turn.map u) (S.turn.map v) := by
    obtain ⟨u, v, least, rfl, rfl⟩ := joined_map.1 joined
    exact joined_map.2 ⟨_, _, h.joined least, outward_turn turn .., outward_turn turn ..⟩
  refine ⟨_, ⟨all, fun u v h => ?_, ?_, fun u v h => (made ..).2 ?_⟩,
    fun u v h => (made ..).2 (.inl (joined_map.2 ⟨u, v, h, rfl, rfl⟩))⟩
  · obtain h | h | ⟨_, _, h⟩ := (made ..).1 h
    · refine legal h fun e he => ?_
      have ⟨d, i, j, jump, lands, spreads⟩ := Surface.Hops.lands (moves.2 e he)
      exact ⟨d, i, j, jump, Surface.Lands.outward lands spreads (.inr rfl)⟩
    · refine legal (s := 0) (E := F.innerMoves) (by simpa [outwards] using h) fun e he => ?_
      have ⟨d, i, j, jump, lands, inside⟩ := Surface.Hops.lands (moves.1.1 e he)
      cases of_decide_eq_true inside
      exact ⟨d, i, 0, jump, by simpa [Surface.Lands] using lands⟩
    · refine legal h fun e he => ?_
      have ⟨d, i, j, jump, lands, test⟩ := Surface.Hops.lands (moves.1.2 e he)
      rw [Bool.and_eq_true] at test
      exact ⟨d, i, j, jump, Surface.Lands.outward lands test.2 (.inl (of_decide_eq_true test.1))⟩
  · rw [all.length_eq, length_spots, Nat.mul_add]; omega
  · exact ((made ..).1 h).imp (kept keeps.2.2.1)
      (·.imp (Turn.Keeps.joined keeps.1) fun ⟨j, hj, h⟩ => ⟨j, hj, kept keeps.2.1 h⟩)

/-! ## From a tour

This only rewrites the evidence, and needs no proof. -/

/-- The pieces of a walk that lie `cut` or more from the middle, each between two other cells. -/
def piecesBeyond (cut : Nat) (a : Spot) (piece : List Spot) :
    List Spot → List ((Spot × Spot) × List Spot)
  | [] => []
  | c :: walk =>
    if cut ≤ c.2.natAbs then piecesBeyond cut a (c :: piece) walk
    else (if piece.isEmpty then [] else [((a, c), piece.reverse)]) ++ piecesBeyond cut c [] walk

def Folding.ofTour (t : List Spot) (cut step : Nat) : Folding :=
  let ring := t.dropWhile (cut ≤ ·.2.natAbs) ++ t.takeWhile (cut ≤ ·.2.natAbs)
  let pieces cut := piecesBeyond cut ring.head! [] (ring.tail ++ [ring.head!])
  let further := pieces (cut + step)
  let openings := (pieces cut).map (·.1)
  let moves (test : Nat → Bool) :=
    (steps .cycle t).filter fun e => test (max e.1.2.natAbs e.2.2.natAbs)
  { cut, openings
    first := ring.head!
    inner := ring.tail.filter (·.2.natAbs < cut)
    slab := (pieces cut).map (·.2.filter (·.2.natAbs < cut + step))
    outer := (outwards step openings).map fun e =>
      (further.lookup e).getD ((further.lookup e.swap).getD []).reverse
    innerMoves := moves (· < cut)
    slabMoves := moves fun far => cut ≤ far && far < cut + step
    outerMoves := moves (cut + step ≤ ·) }

def numbered (M N v : Nat) : Spot := (2 * (v / N : Nat) + 1 - M, 2 * (v % N : Nat) + 1 - N)

/-- From the numbers of a tour's cells. With step 0 it is the one tour. Otherwise its stretch begins
`start` columns from each end. -/
def Core.of (piece : Piece) [piece.Bounded] (S : Surface) (M N step start : Nat)
    (numbers : List Nat) : Option (Core piece S M N step) :=
  let t := numbers.map (numbered M N)
  let jumps := signedJumps piece
  let F := Folding.ofTour t (N - 2 * start - step) step
  if h : step = 0 ∧ (spots M N).all (· ∈ t) ∧ t.length ≤ M * N ∧ 3 ≤ t.length ∧
      (steps .cycle t).all (S.Hops jumps M N · fun _ _ => true) ∧ S.turn.Keeps (steps .cycle t) then
    some ⟨steps .cycle t, fun k => by
      obtain ⟨rfl, all, short, long, moves, keeps⟩ := h
      have legal (e) (he : e ∈ steps .cycle t) : S.Move piece M N e.1 e.2 :=
        have ⟨d, i, j, jump, lands, _⟩ := Surface.Hops.lands (List.all_eq_true.1 moves e he)
        ⟨d, i, j, jump, lands⟩
      exact ⟨t,
        ⟨perm_spots (fun v h => of_decide_eq_true (List.all_eq_true.1 all v (mem_spots.2 h))) short,
          fun u v made => made.elim (legal (u, v)) fun back => (legal _ back).symm,
          long, fun _ _ => Turn.Keeps.joined keeps⟩,
        by simp⟩⟩
  else if h : F.Valid jumps S M N step then some ⟨F.outerMoves, Folding.tours h⟩
  else none

/-- The rules `fold` and, with step 0, `single`. -/
def Surface.fold (piece : Piece) [piece.Bounded] (S : Surface) (M N step start : Nat)
    (numbers : List Nat) : Facts piece S :=
  (Core.of piece S M N step start numbers).toList.map fun core =>
    .yes [⟨M, 0⟩, ⟨N, step⟩] fun _ fits => by
      obtain ⟨_, k, rfl⟩ := fits_pair fits
      exact (core.tours k).imp fun _ h => h.1

end Hamtour.Sizes
