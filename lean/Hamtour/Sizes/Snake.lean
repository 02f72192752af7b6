import Hamtour.Sizes.Axes
import Hamtour.Sizes.Stack

/-! # The rule `snake`

A cell *climbs* if it is one move from an image of itself in the next layer, under a symmetry of the
board. If a path's ends climb, the next layer takes that image of the path, walked backwards, and so
on through all layers. Images of a cell that climbs climb too, in any layer. So the new path's ends
climb, and induction does the rest.
-/

namespace Hamtour.Sizes

/-! ## Symmetries of a box -/

abbrev Symmetry (sides : List Nat) := Congruence sides sides

namespace Symmetry

variable {sides : List Nat} {n : Nat}

def id : Symmetry sides := ⟨(·), (·), (·), (·), fun _ => rfl, fun _ => rfl, fun _ _ => .rfl⟩

def andThen (f g : Symmetry sides) : Symmetry sides where
  to c := g.to (f.to c)
  back c := f.back (g.back c)
  to_inside h := g.to_inside (f.to_inside h)
  back_inside h := f.back_inside (g.back_inside h)
  back_to h := by rw [g.back_to (f.to_inside h), f.back_to h]
  to_back h := by rw [f.to_back (g.back_inside h), g.to_back h]
  keeps hu hv := (f.keeps hu hv).trans (g.keeps (f.to_inside hu) (f.to_inside hv))

def inverse (f : Symmetry sides) : Symmetry sides :=
  ⟨f.back, f.to, f.back_inside, f.to_inside, f.to_back, f.back_to, fun hu hv => by
    simpa only [f.to_back hu, f.to_back hv] using
      (f.keeps (f.back_inside hu) (f.back_inside hv)).symm⟩

/-- The same symmetry in every layer. -/
def lift (f : Symmetry sides) : Symmetry (n :: sides) where
  to c := c.headD 0 :: f.to c.tail
  back c := c.headD 0 :: f.back c.tail
  to_inside | .cons x h => .cons x (f.to_inside h)
  back_inside | .cons x h => .cons x (f.back_inside h)
  back_to | .cons _ h => congrArg _ (f.back_to h)
  to_back | .cons _ h => congrArg _ (f.to_back h)
  keeps | .cons _ hu, .cons _ hv => .cons _ (f.keeps hu hv)

/-- The reflection of the first axis. -/
def mirror : Symmetry (n :: sides) :=
  let flip (c : Cell) := (n - 1 - c.headD 0) :: c.tail
  have inside {c} : Inside c (n :: sides) → Inside (flip c) (n :: sides)
    | .cons _ h => .cons (by omega) h
  have twice {c} : Inside c (n :: sides) → flip (flip c) = c
    | .cons _ _ => by simp [flip]; omega
  ⟨flip, flip, inside, inside, twice, twice, fun
    | .cons _ _, .cons _ _ => .of_eq (by simp [flip, gap]; omega)⟩

/-- The reflections of each axis, and the exchanges of neighbouring axes. -/
def generators (base : Nat) : (k : Nat) → List (Symmetry (List.replicate k base))
  | 0 => []
  | 1 => [mirror]
  | k + 2 => mirror :: .swap 0 rfl :: (generators base (k + 1)).map lift

/-- A symmetry that takes the cell to the least of its images. Nothing rests on its being least. -/
def toLeast (base k : Nat) (c : Cell) : Symmetry (List.replicate k base) :=
  (List.replicate (2 * k) (generators base k)).flatten.foldl
    (fun f g => if g.to (f.to c) < f.to c then f.andThen g else f) id

end Symmetry

/-! ## Paths whose ends climb -/

variable {piece : Piece} [Described piece] {sides : List Nat} {c : Cell} {n : Nat}

def Climbs (piece : Piece) (sides : List Nat) (c : Cell) : Prop :=
  Inside c sides ∧ ∃ f : Symmetry sides, piece (1 :: gaps c (f.to c))

theorem Climbs.image (h : Climbs piece sides c) (g : Symmetry sides) :
    Climbs piece sides (g.to c) := by
  obtain ⟨inside, f, move⟩ := h
  refine ⟨g.to_inside inside, (g.inverse.andThen f).andThen g, Described.perm move (.cons 1 ?_)⟩
  simpa only [Symmetry.andThen, Symmetry.inverse, g.back_to inside] using
    g.keeps inside (f.to_inside inside)

theorem Climbs.inLayer (h : Climbs piece sides c) {i} (hi : i < n) :
    Climbs piece (n :: sides) (i :: c) :=
  have ⟨inside, f, move⟩ := h
  ⟨.cons hi inside, f.lift, Described.congr move (by simp [Symmetry.lift, gap])⟩

/-- A path of the box, both of whose ends climb. It ends at `z`. -/
def Snake (piece : Piece) (sides : List Nat) (z : Cell) : Prop :=
  ∃ t a, BoxTour piece .path sides t ∧ t.head? = some a ∧ t.getLast? = some z ∧
    Climbs piece sides a ∧ Climbs piece sides z

/-- The layers from 0 to `i` have a path from a cell that climbs to the end of a snake. -/
theorem Snake.layers {z} (h : Snake piece sides z) (i : Nat) :
    ∃ r a z, BoxTour piece .path ((i + 1) :: sides) r ∧ r.head? = some (0 :: a) ∧
      r.getLast? = some (i :: z) ∧ Climbs piece sides a ∧ Snake piece sides z := by
  have once {t : List Cell} (i : Nat) (h : t.Nodup) : (t.map (i :: ·)).Nodup := h.map _ (by simp)
  induction i with
  | zero =>
    have ⟨t, a, tour, first, last, climbs, _⟩ := h
    exact ⟨t.map (0 :: ·), a, z,
      ⟨fun v => by cases v <;> simp [tour.visits]; grind, once 0 tour.once,
        fun _ _ => tour.legal_layer 0, by simpa using tour.long⟩,
      by simp [first], by simp [last], climbs, h⟩
  | succ i ih =>
    obtain ⟨r, start, z, below, begins, ends, climbs, t, a, tour, first, last, ha, hz⟩ := ih
    have ⟨_, f, move⟩ := hz
    obtain ⟨s, next, first, last⟩ :
        ∃ s, BoxTour piece .path sides s ∧ s.head? = some (f.to z) ∧ s.getLast? = some (f.to a) :=
      ⟨_, (tour.map f).reverse, by simp [last], by simp [first]⟩
    refine ⟨r ++ s.map ((i + 1) :: ·), start, f.to a, ⟨fun v => ?_, ?_, fun u v step => ?_, ?_⟩,
      by simp [begins], by simp [last], climbs, s, _, next, first, last, hz.image f, ha.image f⟩
    · cases v <;> simp [below.visits, next.visits]; grind
    · refine List.nodup_append.2
        ⟨below.once, once _ next.once, fun u hu => List.forall_mem_map.2 ?_⟩
      rintro _ _ rfl
      simpa using (below.visits _).1 hu
    · rw [steps_path_join (v := (i + 1) :: f.to z) ends (by simp [first]),
        List.mem_append, List.mem_cons] at step
      rcases step with step | ⟨⟨⟩⟩ | step
      · exact below.legal u v step
      · simpa [gap] using move
      · exact next.legal_layer _ step
    · exact Nat.le_trans below.long (by simp)

theorem Snake.succ {z} (h : Snake piece sides z) (pos : 0 < n) :
    ∃ z, Snake piece (n :: sides) z := by
  obtain ⟨i, rfl⟩ := Nat.exists_eq_succ_of_ne_zero (Nat.ne_of_gt pos)
  obtain ⟨r, a, z, tour, first, last, ha, _, _, -, -, -, -, hz⟩ := h.layers i
  exact ⟨_, r, _, tour, first, last, ha.inLayer pos, hz.inLayer i.lt_succ_self⟩

variable [DecidablePred piece] {base : Nat}

/-- Tries each cell that is a move away in the next layer. -/
def climbs (piece : Piece) [DecidablePred piece] (base k : Nat) (c : Cell) : Bool :=
  (cells (atOrigin (List.replicate k base))).any fun above => piece (1 :: gaps c above) &&
    piece (1 :: gaps c
      (((Symmetry.toLeast base k c).andThen (Symmetry.toLeast base k above).inverse).to c))

def snakes (piece : Piece) [DecidablePred piece] (base k : Nat) (tour : List Nat) : Bool :=
  let t := tour.map (cellOf (atOrigin (List.replicate k base)))
  0 < base && isTourOf piece .path (List.replicate k base) tour &&
    t.head?.any (climbs piece base k) && t.getLast?.any (climbs piece base k)

def Fact.snake (base k : Nat) (tour : List Nat) (h : snakes piece base k tour) :
    Fact (OnPower piece .path) :=
  .from base k true fun more => iff_of_true (by
    simp only [snakes, climbs, Bool.and_eq_true, decide_eq_true_eq, Option.any_eq_true,
      List.any_eq_true] at h
    obtain ⟨⟨⟨pos, checked⟩, a, first, _, -, -, ha⟩, z, last, _, -, -, hz⟩ := h
    have path := boxTour_of_numbers checked
    obtain ⟨_, t, -, tour, -⟩ : ∃ z, Snake piece (List.replicate (k + more) base) z := by
      induction more with
      | zero =>
        exact ⟨z, _, a, path, first, last, ⟨(path.visits a).1 (List.mem_of_head? first), _, ha⟩,
          (path.visits z).1 (List.mem_of_getLast? last), _, hz⟩
      | succ more ih => exact ih.elim fun _ snake => snake.succ pos
    exact hasTour_iff.2 ⟨t, tour⟩) rfl

end Hamtour.Sizes
