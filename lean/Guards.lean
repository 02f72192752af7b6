import Hamtour.Definitions

/-!
# Guards on the definitions

A wrong definition proves nothing, however sound the rules. So these small facts, which anyone
can see on paper, are proved straight from `Definitions.lean`, with no rule of the checker.
Each definition is held from both sides: something that it must allow, and something that it
must not.
-/

namespace Hamtour.Guards

/-! ## Steps and tours -/

example : steps .path [1, 2, 3] = [(1, 2), (2, 3)] := rfl
example : steps .cycle [1, 2, 3] = [(1, 2), (2, 3), (3, 1)] := rfl

def triangle := Graph.ofEdges 3 [(0, 1), (1, 2), (0, 2)]
def edge := Graph.ofEdges 2 [(0, 1)]

theorem round_the_triangle : IsTour triangle .cycle [0, 1, 2] where
  visits v := by simp [triangle, Graph.ofEdges]; omega
  once := by decide
  legal u v := by simp [triangle, Graph.ofEdges, steps]; omega
  long := by decide

/-- A tour may not miss a vertex, repeat one, or leave the graph. -/
example : ¬ IsTour triangle .path [0, 1] :=
  fun h => absurd ((h.visits 2).2 (show 2 < 3 by decide)) (by decide)
example : ¬ IsTour triangle .path [0, 1, 2, 0] := fun h => absurd h.once (by decide)
example : ¬ IsTour triangle .path [0, 1, 2, 3] :=
  fun h => absurd ((h.visits 3).1 (by decide)) (show ¬ 3 < 3 by decide)

/-- One edge is a path, and is no cycle. -/
example : IsTour edge .path [1, 0] where
  visits v := by simp [edge, Graph.ofEdges]; omega
  once := by decide
  legal u v := by simp [edge, Graph.ofEdges, steps]; omega
  long := by decide
example : ¬ IsTour edge .cycle [0, 1] := fun h => absurd h.long (by decide)

/-- A cycle must close, and an arc may not be taken backwards. -/
example : ¬ IsTour (Graph.ofEdges 3 [(0, 1), (1, 2)]) .cycle [0, 1, 2] :=
  fun h => by simpa [Graph.ofEdges] using h.legal 2 0 (by decide)
example : ¬ IsTour (Graph.ofEdges 2 [(0, 1)] (directed := true)) .path [1, 0] :=
  fun h => by simpa [Graph.ofEdges] using h.legal 1 0 (by decide)

/-- The graph with no vertex has no tour. -/
example (kind : Kind) : ¬ HasTour (Graph.ofEdges 0 []) kind := by
  rintro ⟨_ | ⟨v, _⟩, h, _⟩
  · cases kind <;> exact absurd h.long (by decide)
  · exact Nat.not_lt_zero v ((h.visits v).1 List.mem_cons_self)

/-! ## Pieces and boards -/

instance (a b : Nat) : DecidablePred (leaper a b) := fun _ => by unfold leaper; infer_instance
instance (h : Nat) : DecidablePred (euclidean h) := fun _ => by unfold euclidean; infer_instance
instance : DecidablePred knight := by unfold knight; infer_instance
instance (B : Board) (i d x y : Nat) : Decidable (B.Leads i d x y) := by
  unfold Board.Leads; infer_instance
instance (B : Board) (jump u v) : Decidable (B.Carries jump u v) := by
  unfold Board.Carries; infer_instance
instance (B : Board) (jump u v) : Decidable (B.Twists jump u v) := by
  unfold Board.Twists; infer_instance
instance (p : Piece) (B : Board) : DecidablePred (p.on B).IsVertex := fun _ => by
  unfold Piece.on; infer_instance

example : knight [2, 1] ∧ knight [1, 0, 2] ∧ leaper 0 1 [0, 1] ∧ leaper 1 1 [1, 1] := by decide
example : ¬ knight [1, 1] ∧ ¬ knight [2, 2] ∧ ¬ knight [1, 2, 1] ∧ ¬ knight [3] := by decide

/-- The Euclidean knight has a jump that the ordinary one lacks. -/
example : euclidean 5 [1, 1, 1, 1, 1] ∧ ¬ knight [1, 1, 1, 1, 1] ∧ ¬ euclidean 5 [2, 2] := by decide

example : (knight.on (box [3, 4])).IsVertex [2, 3] := by decide
example : ¬ (knight.on (box [3, 4])).IsVertex [3, 2] := by decide
example : ¬ (knight.on (box [3, 4])).IsVertex [0, 0, 0] := by decide
example : ¬ (knight.on { sides := [3, 3], holes := [[1, 1]] }).IsVertex [1, 1] := by decide
example : (knight.on (cube 3)).IsVertex [1, 0, 1] ∧ ¬ (knight.on (cube 3)).IsVertex [2, 0, 0] := by
  decide

/-- On a rectangle, the knight's move is the one of the rules of chess. -/
theorem knights_move (m n a b c d : Nat) :
    (knight.on (box [m, n])).Move [a, b] [c, d] ↔
      (((a : Int) - c).natAbs, ((b : Int) - d).natAbs) ∈ [(1, 2), (2, 1)] := by
  constructor
  · rintro ⟨_, jump, isKnight, length, leads⟩
    match jump, length with
    | [x, y], _ =>
      have rows := leads 0 (by simp [box])
      have columns := leads 1 (by simp [box])
      have one := isKnight.mem_iff (a := 1)
      have two := isKnight.mem_iff (a := 2)
      simp [Board.Leads, box] at rows columns one two ⊢
      omega
  · intro h
    simp at h
    refine ⟨by simp; omega, [((a : Int) - c).natAbs, ((b : Int) - d).natAbs], ?_, rfl, ?_⟩
    · rcases h with ⟨x, y⟩ | ⟨x, y⟩ <;> rw [x, y] <;> decide
    · intro i hi
      match i, hi with
      | 0, _ | 1, _ => simp [Board.Leads, box]; omega

/-- Where the columns are joined, the knight may leave by one side and return by the other. -/
example : (knight.on { sides := [8, 8], wraps := [1] }).Move [0, 7] [1, 1] :=
  ⟨by decide, [1, 2], by decide, rfl, by decide⟩
example : ¬ (knight.on (box [8, 8])).Move [0, 7] [1, 1] := by rw [knights_move]; decide

/-- The cells of 5x`n` that one jump joins to `u`, when the columns are joined with a twist. -/
def twistedFrom (n : Nat) (wraps jump u : List Nat) : List Cell :=
  let B : Board := { sides := [5, n], wraps, twisted := true }
  ((List.range 5).flatMap fun r => (List.range n).map ([r, ·])).filter fun v =>
    B.Twists jump u v ∨ B.Twists jump v u

/-- On a Möbius strip, a step right from the top right corner reaches the bottom left. The knight
there has four moves, and on the Klein bottle all eight. -/
example : twistedFrom 8 [1] [0, 1] [0, 7] = [[0, 6], [4, 0]] := by decide
example : twistedFrom 8 [1] [1, 2] [0, 7] = [[1, 5], [3, 1]] := by decide
example : twistedFrom 8 [1] [2, 1] [0, 7] = [[2, 0], [2, 6]] := by decide
example : twistedFrom 8 [0, 1] [1, 2] [0, 7] = [[0, 1], [1, 5], [3, 1], [4, 5]] := by decide
/-- On a strip of one column, the knight passes the join twice, and that undoes the twist. -/
example : twistedFrom 1 [1] [1, 2] [0, 0] = [[1, 0]] := by decide

example : (knight.on { sides := [5, 8], wraps := [1], twisted := true }).Move [3, 1] [0, 7] :=
  ⟨by decide, [1, 2], by decide, rfl, by decide⟩
/-- The cylinder's move is not the strip's. -/
example : ¬ (knight.on { sides := [5, 8], wraps := [1], twisted := true }).Move [0, 7] [1, 1] := by
  rintro ⟨_, jump, isKnight, length, twists⟩
  match jump, length with
  | [x, y], _ =>
    have one := isKnight.mem_iff (a := 1)
    have two := isKnight.mem_iff (a := 2)
    obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ : x = 1 ∧ y = 2 ∨ x = 2 ∧ y = 1 := by simp at one two; omega
    all_goals exact absurd twists (by decide)

/-! ## Costs -/

example : weight (weights [[0, 1, 20], [0, 0, 300], [4000, 0, 0]]) .path [0, 1, 2] = 301 := by
  decide
example : weight (weights [[0, 1, 20], [0, 0, 300], [4000, 0, 0]]) .cycle [0, 1, 2] = 4301 := by
  decide

/-- The way round 2x3 turns at its four corners. As a path, its ends are no turns. -/
example : turns .cycle [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0]] = 4 := by decide
example : turns .path [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0]] = 2 := by decide

/-- Neither a cost that no tour reaches nor one that a tour beats is the least. -/
example : ¬ LeastCost triangle .cycle (fun _ => 5) 4 := fun ⟨⟨_, _, _, h⟩, _⟩ => by simp at h
example : ¬ LeastCost triangle .cycle (weight (fun _ _ => 1) .cycle) 4 :=
  fun h => absurd (h.2 _ round_the_triangle trivial) (by decide)
example : ¬ GreatestCost triangle .cycle (weight (fun _ _ => 1) .cycle) 2 :=
  fun h => absurd (h.2 _ round_the_triangle trivial) (by decide)

/-! ## The number of tours -/

/-- A cycle is the same from any start, and either way round unless directions count. -/
example : SameTour triangle .cycle [0, 1, 2] [1, 0, 2] := by
  intro u v; simp [Makes, steps, triangle, Graph.ofEdges]; omega
example : ¬ SameTour triangle.withDirections .cycle [0, 1, 2] [1, 0, 2] :=
  fun h => by simpa [Makes, steps, Graph.withDirections] using h 0 1
example : ¬ SameTour triangle .path [0, 1, 2] [1, 0, 2] :=
  fun h => by simpa [Makes, steps] using h 1 2

example : ¬ NumberOfTours triangle .cycle 0 := by
  rintro ⟨tours, length, _, _, all⟩
  obtain ⟨s, listed, _⟩ := all _ round_the_triangle trivial
  simp [List.length_eq_zero_iff.1 length] at listed

/-! ## A false statement fails -/

/--
error: Tactic `decide` proved that the proposition
  knight [1, 1]
is false
-/
#guard_msgs in
example : knight [1, 1] := by decide

end Hamtour.Guards
