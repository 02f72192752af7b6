import Hamtour.Rules.Symmetry
import Hamtour.Sizes.Surfaces.Surface

/-! # The rule `turn`

A quarter turn that keeps a closed tour moves it on by a quarter of its length, or by three
quarters. So the side is even, and the turn changes each cell's colour. If every jump does too, then
a quarter of the cells is an odd number.
-/

namespace Hamtour.Sizes

variable {piece : Piece} {N : Nat}

theorem side_of_quarter_turn (h : Surface.Has { turn := .quarter } piece N N) :
    N % 2 = 0 ∧ ((∀ d, Jump piece d → (d.1 + d.2) % 2 = 1) → N % 4 = 2) := by
  obtain ⟨t, tour⟩ := h
  have length : (t.map t.idxOf).length = N * N := by simp [tour.all.length_eq, length_spots]
  have three : 3 ≤ (t.map t.idxOf).length := by simpa using tour.long
  have two : 2 ≤ N := by obtain _ | _ | _ := N <;> simp [length, -List.length_map] at three ⊢
  have back {v} (h : v ∈ t) : t[t.idxOf v]! = v := by simp [List.idxOf_lt_length_of_mem h]
  have inj (u) (hu : u ∈ t) (v) (hv : v ∈ t) (same : t.idxOf u = t.idxOf v) : u = v := by
    rw [← back hu, same, back hv]
  have turns {v} (h : v ∈ t) : Turn.quarter.map v ∈ t := by
    simp only [tour.visits, Within, OnAxis, Turn.map] at h ⊢; omega
  obtain ⟨image, next⟩ :
      ∃ image : Nat → Nat, ∀ v ∈ t, image (t.idxOf v) = t.idxOf (Turn.quarter.map v) :=
    ⟨fun i => t.idxOf (Turn.quarter.map t[i]!), fun _ h => by simp only [back h]⟩
  have loop : IsLoop (t.map t.idxOf) := ⟨nodup_map tour.once inj, by omega⟩
  have four : ∀ i ∈ t.map t.idxOf, image (image (image (image i))) = i :=
    List.forall_mem_map.2 fun v h => by
      rw [next _ h, next _ (turns h), next _ (turns (turns h)), next _ (turns (turns (turns h)))]
      simp [Turn.map]
  obtain ⟨k, small, d, sense, round⟩ := loop.goes_round (image := image) three
    (tour.kept.map t.idxOf fun v h => (next v h).symm)
    fun u hu v hv same => by rw [← four u hu, same, four v hv]
  have corner : ((1 - N, 1 - N) : Spot) ∈ t := tour.visits.2 (by simp only [Within, OnAxis]; omega)
  have member := List.mem_map_of_mem (f := t.idxOf) corner
  have moved : image (image (t.idxOf ((1 - N, 1 - N) : Spot))) ≠
      t.idxOf ((1 - N, 1 - N) : Spot) := fun same => by
    rw [next _ corner, next _ (turns corner)] at same
    have := inj _ (turns (turns corner)) _ corner same
    simp only [Turn.map, Prod.mk.injEq] at this; omega
  obtain rfl | rfl := sense
  case inr => exact absurd (loop.reflection small (fun _ _ => loop.reflects round) member).1 moved
  simp only [Nat.mul_one] at round
  obtain ⟨i, -, place⟩ := IsLoop.exists_walk member
  have pos : 0 < k := Nat.pos_of_ne_zero fun zero => moved (by simp [← place, round, zero])
  have ⟨_, half, part⟩ := loop.rotation small pos round (four _ (loop.walk_mem 0))
  have quarter := part.resolve_left fun h => moved (half.1 h _ member)
  have square : N * N % 16 = N % 16 * (N % 16) % 16 := Nat.mul_mod ..
  have residues : ∀ r < 16, (r * r % 16 % 4 = 0 → r % 2 = 0) ∧ (r % 4 = 0 → r * r % 16 = 0) := by
    decide
  have residue := residues (N % 16) (by omega)
  rw [← square, ← length] at residue
  clear square residues
  refine ⟨by omega, fun changes => ?_⟩
  have parity := loop.colour_walk (colour := fun i => ((t[i]!.1 + t[i]!.2) / 2 + N).toNat)
    (fun _ _ step => by
      obtain ⟨u, v, made, rfl, rfl⟩ := mem_steps_map.1 step
      have ⟨hu, hv⟩ := mem_of_mem_steps made
      obtain ⟨d, jump, _, _⟩ := (tour.legal u v (.inl made)).step rfl rfl
      have := changes d jump
      simp only [back hu, back hv]
      simp only [tour.visits, Within, OnAxis] at hu hv
      clear residue quarter part half
      omega)
    i k
  simp only [← round, place, next _ corner, back corner, back (turns corner)] at parity
  simp only [Turn.map] at parity
  omega

def Surface.turns (piece : Piece) [piece.Bounded] (first step : Nat) :
    Facts piece { turn := .quarter } :=
  if h : first % 2 = 1 ∧ step % 2 = 0 ∨
      first % 4 = 0 ∧ step % 4 = 0 ∧ ∀ d ∈ signedJumps piece, (d.1 + d.2) % 2 = 1 then
    [.no [⟨first, step⟩] <| by
      rintro _ (_ | ⟨⟨k, rfl⟩, _ | _⟩) has
      have ⟨even, odd⟩ := side_of_quarter_turn has
      obtain ⟨one, two⟩ | ⟨one, four, changes⟩ := h
      · simp [Nat.add_mod, Nat.mul_mod, one, two] at even
      · simpa [Nat.add_mod, Nat.mul_mod, one, four] using
          odd fun d h => changes d (mem_signedJumps.2 h)]
  else []

end Hamtour.Sizes
