import Hamtour.Cube.Words

/-! # Moves that span the cube give a tour

This is the reflected Gray code, with any moves in place of the unit vectors. Suppose that a path
from 0 runs through a subspace, and that the move `b` lies outside it. Go along the path, make the
move `b`, and go back along the path's translate by `b`. That runs through a subspace twice as
large, and it ends at `b`, one move from 0. If the moves span, this reaches every word.
-/

namespace Hamtour.Cube

open Sizes

/-- A path from 0 through a subspace, whose steps and whose last word are `moves`. -/
structure Gray (moves : Nat → Prop) (t : List Nat) : Prop where
  space : Subspace (· ∈ t)
  once : t.Nodup
  first : t.head? = some 0
  last : t = [0] ∨ ∃ b, moves b ∧ t.getLast? = some b
  legal : ∀ u v, (u, v) ∈ steps .path t → moves (u ^^^ v)

variable {moves : Nat → Prop} {t : List Nat} {b k : Nat} {piece : Piece} {kind : Kind}

def reflect (b : Nat) (t : List Nat) : List Nat := t ++ t.reverse.map (b ^^^ ·)

theorem mem_reflect {v} : v ∈ reflect b t ↔ v ∈ t ∨ b ^^^ v ∈ t := by
  simp only [reflect, List.mem_append, List.mem_map, List.mem_reverse]
  exact or_congr_right ⟨by rintro ⟨u, h, rfl⟩; simpa, fun h => ⟨_, h, by simp⟩⟩

theorem xor_xor_xor {u v : Nat} : (b ^^^ u) ^^^ (b ^^^ v) = u ^^^ v := by
  rw [Nat.xor_comm b u, Nat.xor_assoc, xor_cancel_left]

theorem mem_translate {v} : v ∈ t.map (b ^^^ ·) ↔ b ^^^ v ∈ t :=
  List.mem_map.trans ⟨by rintro ⟨u, h, rfl⟩; simpa, fun h => ⟨_, h, by simp⟩⟩

theorem nodup_translate (once : t.Nodup) : (t.map (b ^^^ ·)).Nodup :=
  once.map _ fun u v ne same => ne (by simpa using congrArg (b ^^^ ·) same)

theorem legal_translate (legal : ∀ u v, (u, v) ∈ steps kind t → moves (u ^^^ v)) (u v)
    (step : (u, v) ∈ steps kind (t.map (b ^^^ ·))) : moves (u ^^^ v) := by
  obtain ⟨x, y, made, rfl, rfl⟩ := mem_steps_map.1 step
  exact xor_xor_xor.symm ▸ legal x y made

/-- A subspace and its translate make a subspace. -/
theorem Subspace.double {S} (space : Subspace S) (b : Nat) :
    Subspace fun v => S v ∨ S (b ^^^ v) := by
  refine ⟨.inl space.zero, fun {u v} hu hv => ?_⟩
  rcases hu with hu | hu <;> rcases hv with hv | hv <;> have sum := space.xor hu hv
  · exact .inl sum
  · exact .inr (by rwa [← Nat.xor_assoc, Nat.xor_comm u b, Nat.xor_assoc] at sum)
  · exact .inr (by rwa [Nat.xor_assoc] at sum)
  · exact .inl (by rwa [xor_xor_xor] at sum)

theorem Gray.reflect (h : Gray moves t) (move : moves b) (new : b ∉ t) :
    Gray moves (reflect b t) where
  space := by simpa only [mem_reflect] using h.space.double b
  once := by
    refine List.nodup_append.2
      ⟨h.once, nodup_translate ((List.reverse_perm t).symm.nodup h.once), ?_⟩
    simp only [List.mem_map, List.mem_reverse]
    rintro _ hu _ ⟨v, hv, rfl⟩ rfl
    exact new (by simpa using h.space.xor hu hv)
  first := by simp [Cube.reflect, h.first]
  last := .inr ⟨b, move, by simp [Cube.reflect, h.first]⟩
  legal u v step := by
    obtain ⟨s, z, rfl⟩ := (List.eq_nil_or_concat t).resolve_left (List.ne_nil_of_mem h.space.zero)
    rw [List.concat_eq_append] at *
    have split : steps .path (Cube.reflect b (s ++ [z])) = steps .path (s ++ [z]) ++
        (z, b ^^^ z) :: steps .path ((s ++ [z]).reverse.map (b ^^^ ·)) := by
      rw [Cube.reflect, List.append_assoc, List.singleton_append, steps_path_append]
      simp
    rw [split, List.mem_append, List.mem_cons, steps_map, List.mem_map] at step
    rcases step with step | same | ⟨⟨x, y⟩, step, same⟩
    · exact h.legal u v step
    · cases same; rwa [Nat.xor_comm, xor_cancel_right]
    · cases same
      rw [xor_xor_xor, Nat.xor_comm]
      exact h.legal y x (mem_steps_reverse.1 step)

theorem gray_zero : Gray moves [0] :=
  ⟨⟨by simp, by simp +contextual⟩, by simp, rfl, .inl rfl, by simp⟩

/-- Go on from any code. Take the moves in turn, and pass over those that it has reached already. -/
theorem Gray.extend {start} (h : Gray moves start) (short : ∀ v ∈ start, v < 2 ^ k)
    (list : List Nat) (listed : ∀ b ∈ list, moves b ∧ b < 2 ^ k) :
    ∃ t, Gray moves t ∧ start <+: t ∧ (∀ b ∈ list, b ∈ t) ∧ ∀ v ∈ t, v < 2 ^ k := by
  induction list with
  | nil => exact ⟨start, h, List.prefix_rfl, by simp, short⟩
  | cons b list ih =>
    obtain ⟨⟨move, short⟩, listed⟩ := List.forall_mem_cons.1 listed
    obtain ⟨t, gray, begins, has, small⟩ := ih listed
    by_cases old : b ∈ t
    · exact ⟨t, gray, begins, List.forall_mem_cons.2 ⟨old, has⟩, small⟩
    refine ⟨_, gray.reflect move old, begins.trans (List.prefix_append ..),
      List.forall_mem_cons.2 ⟨?_, ?_⟩, fun v hv => ?_⟩
    · exact mem_reflect.2 (.inr (by simpa using gray.space.zero))
    · exact fun v hv => mem_reflect.2 (.inl (has v hv))
    · exact (mem_reflect.1 hv).elim (small v) fun h => by
        simpa using Nat.xor_lt_two_pow short (small _ h)

/-- No proper subspace of the words of `k` bits has all of the piece's moves. -/
def Spans (piece : Piece) (k : Nat) : Prop :=
  ∀ S, Subspace S → (∀ w < 2 ^ k, piece (cell k w) → S w) → ∀ w < 2 ^ k, S w

/-- A tour of the words of `k` bits. -/
structure WordTour (piece : Piece) (k : Nat) (kind : Kind) (t : List Nat) : Prop where
  visits : ∀ v, v ∈ t ↔ v < 2 ^ k
  once : t.Nodup
  legal : ∀ u v, (u, v) ∈ steps kind t → piece (cell k (u ^^^ v))

theorem WordTour.isTour (h : WordTour piece k kind t) (large : kind = .cycle → 2 ≤ k) :
    IsTour (piece.on (cube k)) kind (t.map (cell k)) := by
  refine isTour_iff.2 ⟨fun c => ?_, ?_, fun c d step => ?_, ?_⟩
  · simp only [List.mem_map, h.visits]
    exact ⟨by rintro ⟨w, -, rfl⟩; exact inside_cell, exists_word⟩
  · exact List.pairwise_map.2 <| h.once.imp_of_mem fun hu hv ne same =>
      ne (cell_inj ((h.visits _).1 hu) ((h.visits _).1 hv) same)
  · obtain ⟨u, v, made, rfl, rfl⟩ := mem_steps_map.1 step
    exact gaps_cell ▸ h.legal u v made
  · have := ((List.perm_ext_iff_of_nodup h.once List.nodup_range).2 fun v =>
      (h.visits v).trans List.mem_range.symm).length_eq
    rw [List.length_map, this, List.length_range]
    cases kind
    · exact Nat.le_of_succ_le (Nat.pow_le_pow_right Nat.two_pos (large rfl))
    · exact Nat.two_pow_pos k

theorem Gray.legal_steps (gray : Gray moves t) (two : 1 ∈ t ∨ kind = .path) :
    ∀ u v, (u, v) ∈ steps kind t → moves (u ^^^ v) := fun u v step => by
  cases kind
  · obtain ⟨b, move, last⟩ := gray.last.resolve_left (by rintro rfl; simp at two)
    rw [steps_cycle_eq gray.first last, List.mem_append, List.mem_singleton] at step
    exact step.elim (gray.legal u v) fun same => by cases same; simpa
  · exact gray.legal u v step

/-- If the moves span, any Gray code goes on to a tour of all the words. -/
theorem Spans.extend {start} (spans : Spans piece k) (large : kind = .cycle → 2 ≤ k)
    (h : Gray (fun w => piece (cell k w)) start) (short : ∀ v ∈ start, v < 2 ^ k) :
    ∃ rest, WordTour piece k kind (start ++ rest) := by
  classical
  obtain ⟨_, gray, ⟨rest, rfl⟩, has, small⟩ := h.extend short
    ((List.range (2 ^ k)).filter fun w => piece (cell k w)) (by simp +contextual)
  have all := spans _ gray.space fun w hw move => has w (by simp [hw, move])
  refine ⟨rest, fun v => ⟨small v, all v⟩, gray.once, gray.legal_steps ?_⟩
  cases kind
  · exact .inl (all 1 (Nat.one_lt_two_pow (by have := large rfl; omega)))
  · exact .inr rfl

theorem Spans.hasTour (spans : Spans piece k) (large : kind = .cycle → 2 ≤ k) :
    HasTour (piece.on (cube k)) kind :=
  have ⟨_, tour⟩ := spans.extend large gray_zero (by simp [Nat.two_pow_pos])
  ⟨_, tour.isTour large, trivial⟩

end Hamtour.Cube
