import Hamtour.Sizes.Lengths

/-! # The jumps that a set of sizes allows

A piece treats all axes alike, and ignores those along which it does not move. With a fixed number
of axes its jumps can be listed, however long the sides are.
-/

namespace Hamtour.Sizes

/-- The piece is a union of leapers and of Euclidean pieces. -/
class Described (piece : Piece) where
  leaps : List (Nat × Nat)
  lengths : List Nat
  iff {jump} : piece jump ↔ (∃ l ∈ leaps, leaper l.1 l.2 jump) ∨ ∃ h ∈ lengths, euclidean h jump

instance (a b : Nat) : Described (leaper a b) := ⟨[(a, b)], [], by simp⟩

instance : Described knight := inferInstanceAs (Described (leaper 1 2))

instance (h : Nat) : Described (euclidean h) := ⟨[], [h], by simp⟩

instance (p q : Piece) [one : Described p] [two : Described q] : Described (p.or q) where
  leaps := one.leaps ++ two.leaps
  lengths := one.lengths ++ two.lengths
  iff := by
    simp only [Piece.or, one.iff, two.iff, List.mem_append, or_and_right, exists_or]
    exact or_or_or_comm

variable {piece : Piece} {jump other : List Nat} {sizes : List Lengths} {sides : List Nat}

theorem Described.congr [described : Described piece] (h : piece jump)
    (same : (jump.filter (· ≠ 0)).Perm (other.filter (· ≠ 0))) : piece other := by
  have length : square jump = square other := by
    rw [← square_filter, ← square_filter other]; exact (same.map _).sum_nat
  refine described.iff.2 ((described.iff.1 h).imp ?_ ?_)
  · exact fun ⟨l, listed, h⟩ => ⟨l, listed, same.symm.trans h⟩
  · exact fun ⟨n, listed, h⟩ => ⟨n, listed, length.symm.trans h⟩

theorem Described.perm [Described piece] (h : piece jump) (same : jump.Perm other) : piece other :=
  Described.congr h (same.filter _)

/-- The jumps that fit some box of these sizes. -/
def jumpsOf (piece : Piece) [bounded : piece.Bounded] (sizes : List Lengths) : List (List Nat) :=
  let most := bounded.squares.sum
  (shortJumps (sizes.map fun L => if L.step = 0 then L.first else most + 1) most).filter (piece ·)

theorem mem_jumpsOf [bounded : piece.Bounded] (fits : Fits sizes sides) (inside : Inside jump sides)
    (legal : piece jump) : jump ∈ jumpsOf piece sizes := by
  have short := le_sum_of_mem (bounded.square_mem legal)
  have ⟨axes, has⟩ := each_iff_getElem!.1 fits
  have ⟨length, below⟩ := each_iff_getElem!.1 inside
  refine List.mem_filter.2 ⟨mem_shortJumps.2 ⟨by simp [*], fun i hi => ?_, short⟩, by simpa⟩
  rw [List.length_map] at hi
  obtain ⟨k, side⟩ := has i (axes ▸ hi)
  have := below i (axes ▸ hi)
  have := @getElem!_le_square jump i (by omega)
  rw [getElem!_pos (sizes.map _) i (by simpa), List.getElem_map, ← getElem!_pos sizes i hi]
  split
  next fixed => rw [fixed] at side; omega
  · omega

/-- The furthest that one of these jumps goes along an axis. -/
def reachOf (piece : Piece) [piece.Bounded] (sizes : List Lengths) : Nat :=
  (jumpsOf piece sizes).flatten.foldr max 0

theorem le_foldr_max {l : List Nat} {x low} (h : x = low ∨ x ∈ l) : x ≤ l.foldr max low := by
  induction l <;> grind

theorem le_reachOf [piece.Bounded] {u v} (fits : Fits sizes sides) (hu : Inside u sides)
    (hv : Inside v sides) (legal : piece (gaps u v)) : ∀ d ∈ gaps u v, d ≤ reachOf piece sizes :=
  fun _ hd => le_foldr_max <| .inr <|
    List.mem_flatten.2 ⟨_, mem_jumpsOf fits (gaps_inside hu hv) legal, hd⟩

end Hamtour.Sizes
