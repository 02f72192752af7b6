import Hamtour.Cube.Gray

/-! # The rule `basis`

The evidence is a list of moves of {0,1}^k. Gaussian elimination sees that they span, and then a
Gray code gives a tour. The check takes about k² operations on words, whatever the 2^k cells.
-/

namespace Hamtour.Cube

/-- Find a word with the top bit, clear that bit from all words, and go on with one bit less. -/
def eliminate : Nat → List Nat → Bool
  | 0, _ => true
  | k + 1, words =>
    match words.find? (·.testBit k) with
    | none => false
    | some pivot => eliminate k (words.map fun v => if v.testBit k then v ^^^ pivot else v)

theorem eliminate_sound {S k words} (space : Subspace S) (h : eliminate k words)
    (has : ∀ w ∈ words, w < 2 ^ k ∧ S w) : ∀ v < 2 ^ k, S v := by
  induction k generalizing words with
  | zero => simpa using space.zero
  | succ k ih =>
    unfold eliminate at h
    split at h
    · contradiction
    next pivot found =>
      have top : pivot.testBit k := by simpa using List.find?_some found
      have ⟨short, inside⟩ := has pivot (List.mem_of_find?_eq_some found)
      refine space.grow (ih h (List.forall_mem_map.2 fun v hv => ?_)) inside short top
      refine ⟨xor_top_lt (has v hv).1 short top, ?_⟩
      split
      · exact space.xor (has v hv).2 inside
      · exact (has v hv).2

/-- Bit `i` of a word is its coordinate `i`. -/
def checkBasis (piece : Piece) [DecidablePred piece] (k : Nat) (words : List Nat) : Bool :=
  words.all (fun w => w < 2 ^ k ∧ piece (cell k w)) && eliminate k words

theorem spans_of_basis {piece : Piece} [DecidablePred piece] {k words}
    (h : checkBasis piece k words) : Spans piece k := fun S space has => by
  simp only [checkBasis, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  exact eliminate_sound space h.2 fun w hw => ⟨(h.1 w hw).1, has w (h.1 w hw).1 (h.1 w hw).2⟩

end Hamtour.Cube
