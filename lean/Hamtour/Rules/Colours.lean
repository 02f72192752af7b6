import Hamtour.Board
import Hamtour.Statement

/-! # Colours

If every move changes colour, a tour alternates. The colour of its first vertex then settles how
many vertices have each colour, and the colour at each given position; and a cycle has even length.
If instead every move keeps colour, a tour has only one.

On a chessboard a jump changes colour exactly when the square of its length is odd, so neither rule
needs to look at the cells of a box. A colour is a number, of which only the parity counts.
-/

namespace Hamtour

variable {V : Type} {G : Graph V}

/-- Every move adds `change` to the colour. -/
def Network.Changes (C : Network) (colour : Nat → Nat) (change : Nat) : Prop :=
  ∀ u < C.size, ∀ v ∈ C.out u, (colour u + colour v) % 2 = change % 2

instance (C : Network) (colour change) : Decidable (C.Changes colour change) :=
  decidable_of_iff (∀ u ∈ List.range C.size, ∀ v ∈ C.out u, (colour u + colour v) % 2 = change % 2)
    (by simp [Network.Changes])

namespace Network

variable {C : Network} {kind : Kind} {s : List Nat} {colour : Nat → Nat} {change first : Nat}

theorem Changes.of_step (h : C.Changes colour change) (tour : IsTour C.graph kind s) {u v}
    (step : (u, v) ∈ steps kind s) : (colour u + colour v) % 2 = change % 2 :=
  h u ((tour.visits u).1 (mem_of_mem_steps step).1) v (tour.legal u v step)

theorem Changes.colour_at (h : C.Changes colour change) (tour : IsTour C.graph kind s)
    (head : s[0]? = some first) {i v} (here : s[i]? = some v) :
    colour v % 2 = (colour first + i * change) % 2 := by
  induction i generalizing v with
  | zero => simp_all
  | succ i ih =>
    have lt := (List.getElem?_eq_some_iff.1 here).1
    have before := List.getElem?_eq_getElem (Nat.lt_of_succ_lt lt)
    have := ih before
    have := h.of_step tour (u := s[i]) (v := v) <| by
      cases kind
      · exact mem_steps_cycle.2 ⟨i, before, by rwa [Nat.mod_eq_of_lt lt]⟩
      · exact mem_steps_path.2 ⟨i, before, here⟩
    rw [Nat.succ_mul]; omega

/-- How many vertices have the odd colour. -/
def oddOnes (size : Nat) (colour : Nat → Nat) : Nat := (List.range size).countP (colour · % 2 == 1)

theorem countP_alternating {s : List Nat} {first : Nat}
    (h : ∀ i v, s[i]? = some v → colour v % 2 = (first + i) % 2) :
    s.countP (colour · % 2 == 1) = (s.length + first % 2) / 2 := by
  induction s generalizing first with
  | nil => simp
  | cons a s ih =>
    have := h 0 a rfl
    rw [List.countP_cons,
      ih (first := first + 1) fun i v here => by have := h (i + 1) v here; omega]
    simp only [beq_iff_eq, List.length_cons]
    split <;> omega

/-- Whether an alternating tour is impossible. `odd` is the number of odd vertices, if known. -/
def clashes (size : Nat) (kind : Kind) (colour : Nat → Nat) (odd : Option Nat)
    (positions : List (Nat × Nat)) : Bool :=
  kind = .cycle && size % 2 == 1 || [0, 1].all fun first =>
    odd.any (· != (size + first) / 2) || positions.any fun (i, v) => colour v % 2 != (first + i) % 2

theorem Changes.not_clashes (h : C.Changes colour 1) (tour : IsTour C.graph kind s) {odd positions}
    (count : ∀ k, odd = some k → k = oddOnes C.size colour)
    (given : ∀ clue ∈ positions, s[clue.1]? = some clue.2) :
    ¬ clashes C.size kind colour odd positions := by
  have ⟨first, last, head, tail⟩ := tour.exists_ends
  have length : s.length = C.size := by simpa using (perm_range tour).length_eq
  have alternates (i v) (here : s[i]? = some v) : colour v % 2 = (colour first + i) % 2 := by
    simpa using h.colour_at tour (List.head?_eq_getElem? ▸ head) here
  have counted : oddOnes C.size colour = (C.size + colour first % 2) / 2 := by
    rw [oddOnes, ← (perm_range tour).countP_eq, countP_alternating alternates, length]
  simp only [clashes, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq,
    List.all_eq_true, Option.any_eq_true, List.any_eq_true, bne_iff_ne]
  rintro (⟨rfl, uneven⟩ | clash)
  · have := h.of_step tour (u := last) (v := first) (by simp [steps_cycle_eq head tail])
    have := alternates _ _ (List.getLast?_eq_getElem? ▸ tail)
    omega
  · obtain ⟨k, known, differ⟩ | ⟨clue, listed, differ⟩ := clash (colour first % 2) (by simp; omega)
    · exact differ ((count k known).trans counted)
    · have := alternates _ _ (given clue listed)
      omega

end Network

variable (P : Problem V) (N : Numbering G) (extra : List (Constraint V))

theorem Problem.no_tour_of_clash {colour odd} (changes : (P.allowed N).Changes colour 1)
    (count : ∀ k, odd = some k → k = Network.oddOnes N.size colour)
    (clash : Network.clashes N.size P.kind colour odd (P.positions N extra)) :
    ¬ HasTour G P.kind (P.condition G extra) := fun ⟨_, tour, holds⟩ =>
  changes.not_clashes (isTour_allowed N tour (condition_iff.1 holds).1) count
    (getElem?_of_positions tour holds) clash

/-- The vertices listed have one colour, and the rest the other. -/
def Problem.checkColours (listed : List Nat) : Bool :=
  let odd := Table.ofList listed
  let colour v := (odd.has v).toNat
  (P.allowed N).Changes colour 1 &&
    Network.clashes N.size P.kind colour (Network.oddOnes N.size colour) (P.positions N extra)

theorem Problem.no_tour_of_colours (listed) (h : P.checkColours N extra listed) :
    ¬ HasTour G P.kind (P.condition G extra) :=
  have ⟨changes, clash⟩ := Bool.and_eq_true_iff.1 h
  P.no_tour_of_clash N extra (of_decide_eq_true changes) (fun _ h => (Option.some.inj h).symm) clash

/-! ## The chessboard's colours -/

theorem parity_of_gaps {u v jump : List Nat} (hu : u.length = jump.length)
    (hv : v.length = jump.length) (h : ∀ i < jump.length, (u[i]! + v[i]!) % 2 = jump[i]! % 2) :
    (u.sum + v.sum) % 2 = square jump % 2 := by
  induction jump generalizing u v with
  | nil => simp_all [square]
  | cons d jump ih =>
    obtain _ | ⟨x, u⟩ := u; · contradiction
    obtain _ | ⟨y, v⟩ := v; · contradiction
    simp only [List.length_cons, Nat.forall_lt_succ_left, List.getElem!_cons_zero,
      List.getElem!_cons_succ] at h
    have rest := ih (Nat.succ.inj hu) (Nat.succ.inj hv) h.2
    have : d ^ 2 % 2 = d % 2 := by
      rw [Nat.pow_mod]; rcases Nat.mod_two_eq_zero_or_one d with h | h <;> simp [h]
    simp only [square, List.map_cons, List.sum_cons] at rest ⊢
    omega

variable (piece : Piece) [bounded : piece.Bounded] (B : Board)

/-- Whether the colours match across each join. A joined side must be even, except that turning an
even number of rows upside down swaps their colours, and then the columns must be odd in number. -/
def Board.Chequered : Prop :=
  if B.twisted then
    B.sides.length = 2 ∧ 1 ∈ B.wraps ∧ (B.sides[0]! + B.sides[1]!) % 2 = 1 ∧
      (0 ∈ B.wraps → B.sides[0]! % 2 = 0)
  else ∀ i ∈ B.wraps, B.sides[i]! % 2 = 0

instance : Decidable B.Chequered := by unfold Board.Chequered; infer_instance

theorem Board.parity_of_leads {i d x y} (even : i ∈ B.wraps → B.sides[i]! % 2 = 0)
    (h : B.Leads i d x y ∨ B.Leads i d y x) : (x + y) % 2 = d % 2 := by
  unfold Leads at h
  split at h
  next joined =>
    have drop (a) := Nat.mod_mod_of_dvd (a + d) (Nat.dvd_of_mod_eq_zero (even joined))
    have := drop x; have := drop y
    generalize (x + d) % B.sides[i]! = a, (y + d) % B.sides[i]! = b at *
    omega
  · omega

theorem Board.parity_of_twists {jump u v} (twisted : B.twisted) (h : B.Chequered)
    (hu : InBox B.sides u) (hv : InBox B.sides v) (length : jump.length = B.sides.length)
    (twists : B.Twists jump u v) : (u.sum + v.sum) % 2 = square jump % 2 := by
  have ⟨two, joined, odd, even⟩ := (if_pos twisted).mp h
  match u, hu.1.trans two, v, hv.1.trans two, jump, length.trans two with
  | [a, b], _, [c, d], _, [x, y], _ =>
  have row : a < B.sides[0]! := hu.2 0 (by omega)
  have rows := B.parity_of_leads even (twists.2 0 (by omega))
  have column : (b + y) % B.sides[1]! = d := (if_pos joined).mp twists.1
  have whole := column ▸ Nat.div_add_mod (b + y) B.sides[1]!
  have product := Nat.mul_mod B.sides[1]! ((b + y) / B.sides[1]!) 2
  rw [← parity_of_gaps (u := [x, y]) (v := [0, 0]) (jump := [x, y]) rfl rfl
    fun | 0, _ | 1, _ => rfl]
  simp only [List.getElem!_cons_zero, List.getElem!_cons_succ, List.set_cons_zero, List.sum_cons,
    List.sum_nil] at rows ⊢
  generalize (b + y) / B.sides[1]! = passes at rows whole product
  obtain parity | parity := Nat.mod_two_eq_zero_or_one passes <;>
    simp only [parity, Nat.one_ne_zero, reduceIte, List.getElem!_cons_zero] at rows product <;>
    omega

/-- Whether the board is chequered, and the square of each jump has the parity of `change`. -/
def Piece.changes (change : Nat) : Bool :=
  B.Chequered && (bounded.squares.all (· % 2 == change % 2) ||
    (piece.jumps B).all (square · % 2 == change % 2))

def Piece.colour (i : Nat) : Nat := ((piece.numbering B).vertex i).sum

theorem Piece.sum_of_move {change u v} (h : piece.changes B change) (hu : InBox B.sides u)
    (hv : InBox B.sides v) (move : (piece.on B).Move u v) : (u.sum + v.sum) % 2 = change % 2 := by
  simp only [changes, Bool.and_eq_true, Bool.or_eq_true, List.all_eq_true, beq_iff_eq,
    decide_eq_true_eq] at h
  have ⟨_, jump, listed, joins⟩ := (piece.move_iff B hu hv).1 move
  have ⟨short, legal⟩ := List.mem_filter.1 listed
  have length : jump.length = B.sides.length := by simpa using (mem_shortJumps.1 short).1
  refine Eq.trans (b := square jump % 2) ?_
    (h.2.elim (· _ (bounded.square_mem (of_decide_eq_true legal))) (· _ listed))
  unfold Board.Joins at joins
  split at joins
  next twisted =>
    exact joins.elim (B.parity_of_twists twisted h.1 hu hv length)
      (Nat.add_comm .. ▸ B.parity_of_twists twisted h.1 hv hu length ·)
  next plain =>
    exact parity_of_gaps (hu.1.trans length.symm) (hv.1.trans length.symm) fun i hi =>
      B.parity_of_leads ((if_neg plain).mp h.1 i) (joins i (length ▸ hi))

theorem Piece.changes_colour {change} (h : piece.changes B change) :
    (piece.numbering B).Changes (piece.colour B) change := fun _ hi _ move =>
  let N := piece.numbering B
  have inBox {i} (hi : i < N.size) : InBox B.sides (N.vertex i) :=
    (N.isVertex_vertex hi).imp_right (·.1)
  have hj := N.out_lt hi move
  piece.sum_of_move B h (inBox hi) (inBox hj) ((N.mem_out hi hj).1 move)

/-- In a box whose sides are all odd, the colours alternate in row-major order. -/
theorem sum_cellAt {sides place} (odd : volume sides % 2 = 1) (h : place < volume sides) :
    (cellAt sides place).sum % 2 = place % 2 := by
  induction sides generalizing place with
  | nil => simp_all [cellAt, volume]
  | cons side sides ih =>
    have odd : volume sides % 2 = 1 := by
      rw [volume, Nat.mul_mod] at odd
      rcases Nat.mod_two_eq_zero_or_one (volume sides) with h | h <;> simp_all
    have rest := ih odd (Nat.mod_lt place (by omega))
    have whole := Nat.div_add_mod place (volume sides)
    have rows := Nat.mul_mod (volume sides) (place / volume sides) 2
    rw [odd, Nat.one_mul] at rows
    rw [cellAt, List.sum_cons]; omega

/-- The number of odd cells, where it can matter. -/
def Piece.oddCells : Option Nat :=
  if B.holes ≠ [] then some (Network.oddOnes (piece.numbering B).size (piece.colour B))
  else if volume B.sides % 2 = 1 then some (volume B.sides / 2) else none

theorem Piece.oddCells_eq (k) (h : piece.oddCells B = some k) :
    k = Network.oddOnes (piece.numbering B).size (piece.colour B) := by
  unfold oddCells at h
  split at h
  · exact (Option.some.inj h).symm
  next whole =>
    split at h <;> cases h
    next odd =>
    unfold colour numbering
    rw [dif_pos (Decidable.not_not.1 whole), Network.oddOnes,
      Network.countP_alternating (first := 0)]
    · simp; rfl
    · intro i v here
      obtain ⟨hi, rfl⟩ := List.getElem?_eq_some_iff.1 here
      rw [List.getElem_range, Nat.zero_add]
      exact sum_cellAt odd (by rwa [List.length_range] at hi)

variable (P : Problem Cell) (extra : List (Constraint Cell))

def Problem.checkChessboard : Bool :=
  let N := piece.numbering B
  piece.changes B 1 &&
    Network.clashes N.size P.kind (piece.colour B) (piece.oddCells B) (P.positions N extra)

theorem Problem.no_tour_of_chessboard (h : P.checkChessboard piece B extra) :
    ¬ HasTour (piece.on B) P.kind (P.condition (piece.on B) extra) :=
  have ⟨changes, clash⟩ := Bool.and_eq_true_iff.1 h
  P.no_tour_of_clash _ extra
    (fun u hu v move => piece.changes_colour B changes u hu v (Network.mem_out_without.1 move).1)
    (piece.oddCells_eq B) clash

/-- Every move keeps the colour, and cell `other` has not that of cell 0. -/
def Piece.checkParity (other : Nat) : Bool :=
  piece.changes B 0 && other < (piece.numbering B).size &&
    piece.colour B other % 2 != piece.colour B 0 % 2

theorem Piece.no_tour_of_parity {kind condition} (other) (h : piece.checkParity B other) :
    ¬ HasTour (piece.on B) kind condition := fun ⟨_, tour, _⟩ => by
  simp only [checkParity, Bool.and_eq_true, decide_eq_true_eq, bne_iff_ne] at h
  have tour := (piece.numbering B).isTour_number tour
  have ⟨first, _, head, _⟩ := tour.exists_ends
  have same {v} (hv : v < (piece.numbering B).size) :
      piece.colour B v % 2 = piece.colour B first % 2 :=
    have ⟨_, here⟩ := List.mem_iff_getElem?.1 ((tour.visits v).2 hv)
    (piece.changes_colour B h.1.1).colour_at tour (List.head?_eq_getElem? ▸ head) here
  exact h.2 ((same h.1.2).trans (same (by omega)).symm)

end Hamtour
