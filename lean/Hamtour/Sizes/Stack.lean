import Hamtour.Sizes.Powers

/-! # The rule `stack`

Copies of a closed tour of `base`^k are the layers of `base`^(k+1). A *port* is a move ab in a layer
that is joined already, and a move cd in a new layer, such that ac and bd are moves too. Exchanging
the first two for the last two joins the new layer. A *system* of ports joins them all.

There are two systems with no move in common. One makes the new tour. The other's moves are all
still in layer 0, and in layer 1, so the new tour again has two systems with no move in common.
-/

namespace Hamtour.Sizes

/-! ## Joining two cycles -/

section Exchange

variable {V : Type} {s t : List V} {a b c d : V}

/-- The cycle makes this move, one way round or the other. -/
abbrev Joins (t : List V) (a b : V) : Prop := (a, b) ∈ steps .cycle t ∨ (b, a) ∈ steps .cycle t

abbrev SameMove (u v a b : V) : Prop := u = a ∧ v = b ∨ u = b ∧ v = a

theorem split_at_step (h : (a, b) ∈ steps .path t) : ∃ l r, t = l ++ [a] ++ b :: r := by
  induction t with
  | nil => simp at h
  | cons x t ih =>
    cases t with
    | nil => simp at h
    | cons y t =>
      rcases List.mem_cons.1 h with ⟨⟨⟩⟩ | later
      · exact ⟨[], t, rfl⟩
      · obtain ⟨l, r, same⟩ := ih later
        exact ⟨x :: l, r, by simp [same]⟩

/-- A cycle can be listed so that any one of its moves closes it. -/
theorem exists_opened (h : Joins t a b) : ∃ s : List V, s.Perm t ∧ s.head? = some b ∧
    s.getLast? = some a ∧ ∀ u v, Joins s u v ↔ Joins t u v := by
  have forth {t : List V} (h : (a, b) ∈ steps .cycle t) :
      ∃ s : List V, s.Perm t ∧ s.head? = some b ∧ s.getLast? = some a ∧
        ∀ u v, Joins s u v ↔ Joins t u v := by
    have ne : t ≠ [] := by rintro rfl; simp at h
    have first := List.head?_eq_some_head ne
    have last := List.getLast?_eq_some_getLast ne
    rw [steps_cycle_eq first last, List.mem_append, List.mem_singleton, Prod.mk.injEq] at h
    rcases h with inner | ⟨rfl, rfl⟩
    · obtain ⟨l, r, rfl⟩ := split_at_step inner
      exact ⟨b :: r ++ (l ++ [a]), List.perm_append_comm, rfl,
        by rw [← List.append_assoc, List.getLast?_concat],
        fun u v => by simp only [Joins, (steps_rotate (b :: r) (l ++ [a])).mem_iff]⟩
    · exact ⟨t, .rfl, first, last, fun _ _ => Iff.rfl⟩
  refine h.elim forth fun back => ?_
  obtain ⟨s, all, first, last, same⟩ := forth (mem_steps_reverse.2 back)
  exact ⟨s, all.trans t.reverse_perm, first, last,
    fun u v => (same u v).trans (by simp only [Joins, mem_steps_reverse, or_comm])⟩

theorem exists_exchange (one : Joins t a b) (two : Joins s c d) :
    ∃ r : List V, r.Perm (s ++ t) ∧ ∀ u v,
    (Joins r u v → Joins t u v ∨ Joins s u v ∨ SameMove u v a c ∨ SameMove u v b d) ∧
    (Joins t u v → Joins r u v ∨ SameMove u v a b) ∧
    (Joins s u v → Joins r u v ∨ SameMove u v c d) := by
  obtain ⟨t', allT, firstT, lastT, sameT⟩ := exists_opened one
  obtain ⟨s', allS, firstS, lastS, sameS⟩ := exists_opened (Or.symm two)
  refine ⟨s' ++ t', allS.append allT, fun u v => ?_⟩
  rw [← sameT, ← sameS]
  have whole := @steps_cycle_eq V (s' ++ t') a c (by simp [firstS]) (by simp [lastT])
  simp only [Joins, SameMove, whole, steps_path_join lastS firstT, steps_cycle_eq firstT lastT,
    steps_cycle_eq firstS lastS, List.mem_append, List.mem_cons, List.not_mem_nil, or_false,
    Prod.mk.injEq]
  clear sameT sameS whole one two
  grind

end Exchange

/-! ## Systems of ports -/

structure Port where
  old : Nat
  new : Nat
  (a b c d : Cell)

/-- The port takes the move uv from this layer. -/
abbrev Port.Takes (p : Port) (layer : Nat) (u v : Cell) : Prop :=
  layer = p.old ∧ SameMove u v p.a p.b ∨ layer = p.new ∧ SameMove u v p.c p.d

def layersOf (ports : List Port) : List Nat := ports.map (·.new) ++ [0]

/-- Each port joins a new layer to those of the ports after it, by a move that they leave. -/
def Joining (piece : Piece) : List Port → Prop
  | [] => True
  | p :: ports => Joining piece ports ∧ p.old ∈ layersOf ports ∧ p.new ∉ layersOf ports ∧
    (∀ q ∈ ports, ¬ q.Takes p.old p.a p.b) ∧
    piece (gaps (p.old :: p.a) (p.new :: p.c)) ∧ piece (gaps (p.old :: p.b) (p.new :: p.d))

instance decideJoining (piece : Piece) [DecidablePred piece] :
    ∀ ports, Decidable (Joining piece ports)
  | [] => isTrue trivial
  | _ :: ports => have := decideJoining piece ports; inferInstanceAs (Decidable (_ ∧ _))

abbrev System (piece : Piece) (base : Nat) (t : List Cell) (ports : List Port) : Prop :=
  Joining piece ports ∧ (layersOf ports).Perm (List.range base) ∧
    ∀ p ∈ ports, Joins t p.a p.b ∧ Joins t p.c p.d

/-- No move of `two` is a move of `one`. -/
abbrev Apart (one two : List Port) : Prop := ∀ p ∈ two, ∀ q ∈ one,
  ¬ (SameMove p.a p.b q.a q.b ∨ SameMove p.a p.b q.c q.d ∨
    SameMove p.c p.d q.a q.b ∨ SameMove p.c p.d q.c q.d)

variable {piece : Piece} [Described piece] {base : Nat} {sides : List Nat} {t : List Cell}
  {ports one two : List Port}

theorem joins_layer {i : Nat} {u v} (h : Joins t u v) : Joins (t.map (i :: ·)) (i :: u) (i :: v) :=
  h.imp (fun step => mem_steps_map.2 ⟨u, v, step, rfl, rfl⟩)
    fun step => mem_steps_map.2 ⟨v, u, step, rfl, rfl⟩

theorem BoxTour.legal_layer {kind} (h : BoxTour piece kind sides t) (i : Nat) {u v}
    (step : (u, v) ∈ steps kind (t.map (i :: ·))) : piece (gaps u v) := by
  obtain ⟨a, b, made, rfl, rfl⟩ := mem_steps_map.1 step
  simpa [gap] using Described.pad (h.legal a b made)

/-- The ports join their layers into one cycle, which keeps every move that they do not take. -/
theorem Joining.cycle (h : Joining piece ports) (tour : BoxTour piece .cycle sides t)
    (made : ∀ p ∈ ports, Joins t p.a p.b ∧ Joins t p.c p.d) :
    ∃ r : List Cell, r.Perm ((layersOf ports).flatMap fun i => t.map (i :: ·)) ∧
      (∀ u v, Joins r u v → piece (gaps u v)) ∧ ∀ i ∈ layersOf ports, ∀ u v, Joins t u v →
        (∀ q ∈ ports, ¬ q.Takes i u v) → Joins r (i :: u) (i :: v) := by
  have layer (i : Nat) (u v) (h : Joins (t.map (i :: ·)) u v) : piece (gaps u v) :=
    h.elim (tour.legal_layer i) fun step => gaps_comm .. ▸ tour.legal_layer i step
  induction ports with
  | nil =>
    refine ⟨t.map (0 :: ·), by simp [layersOf], layer 0, fun i hi u v move _ => ?_⟩
    cases List.mem_singleton.1 hi
    exact joins_layer move
  | cons p ports ih =>
    obtain ⟨joining, old, -, free, ac, bd⟩ := h
    obtain ⟨⟨ab, cd⟩, made⟩ := List.forall_mem_cons.1 made
    obtain ⟨s, all, legal, keeps⟩ := ih joining made
    obtain ⟨r, both, moves⟩ :=
      exists_exchange (keeps _ old _ _ ab free) (joins_layer (i := p.new) cd)
    refine ⟨r, both.trans (all.append_left _), fun u v move => ?_, fun i hi u v move left => ?_⟩
    · rcases (moves u v).1 move with h | h | (⟨rfl, rfl⟩ | ⟨rfl, rfl⟩) | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩
      · exact legal u v h
      · exact layer _ u v h
      all_goals first | assumption | rwa [gaps_comm]
    · have ⟨spared, left⟩ := List.forall_mem_cons.1 left
      have same {j a b} (h : SameMove (i :: u) (i :: v) (j :: a) (j :: b)) :
          i = j ∧ SameMove u v a b := by
        rcases h with ⟨⟨⟩, ⟨⟩⟩ | ⟨⟨⟩, ⟨⟩⟩ <;> simp [SameMove]
      rcases List.mem_cons.1 hi with rfl | hi
      · exact ((moves ..).2.2 (joins_layer move)).resolve_right fun h => spared (.inr (same h))
      · exact ((moves ..).2.1 (keeps i hi u v move left)).resolve_right fun h =>
          spared (.inl (same h))

/-- The same port, within one layer of the next dimension. -/
def Port.inLayer (i : Nat) (p : Port) : Port :=
  ⟨p.old, p.new, i :: p.a, i :: p.b, i :: p.c, i :: p.d⟩

theorem layersOf_inLayer {i} : layersOf (ports.map (Port.inLayer i)) = layersOf ports := by
  simp [layersOf, Port.inLayer]

theorem Joining.inLayer (h : Joining piece ports) (i : Nat) :
    Joining piece (ports.map (Port.inLayer i)) := by
  have pad {x y a c} (h : piece (gaps (x :: a) (y :: c))) :
      piece (gaps (x :: i :: a) (y :: i :: c)) :=
    Described.perm (Described.pad h) (by simpa [gap] using List.Perm.swap ..)
  induction ports with
  | nil => trivial
  | cons p ports ih =>
    obtain ⟨joining, old, new, free, ac, bd⟩ := h
    refine ⟨ih joining, by rwa [layersOf_inLayer], by rwa [layersOf_inLayer], ?_, pad ac, pad bd⟩
    exact List.forall_mem_map.2 fun q hq => by
      simpa [Port.inLayer, Port.Takes, SameMove] using free q hq

def Stackable (piece : Piece) (base : Nat) (sides : List Nat) : Prop :=
  ∃ t one two, BoxTour piece .cycle sides t ∧ System piece base t one ∧ System piece base t two ∧
    Apart one two

theorem Stackable.succ (h : Stackable piece base sides) (wide : 2 ≤ base) :
    Stackable piece base (base :: sides) := by
  obtain ⟨t, one, two, tour, ⟨joining, layers, made⟩, other, apart⟩ := h
  obtain ⟨r, all, legal, keeps⟩ := joining.cycle tour made
  have whole : r.Perm (cells (atOrigin (base :: sides))) :=
    all.trans <| (layers.flatMap_right _).trans <|
      List.range_eq_range' ▸ flatMap_perm _ fun _ => tour.perm_cells.map _
  have system (i) (hi : i < base) : System piece base r (two.map (Port.inLayer i)) := by
    refine ⟨other.1.inLayer i, by rw [layersOf_inLayer]; exact other.2.1,
      List.forall_mem_map.2 fun p hp => ?_⟩
    have kept := keeps i (layers.mem_iff.2 (List.mem_range.2 hi))
    exact ⟨kept _ _ (other.2.2 p hp).1 fun q hq h =>
      apart p hp q hq (h.elim (.inl ·.2) (.inr <| .inl ·.2)),
      kept _ _ (other.2.2 p hp).2 fun q hq h => apart p hp q hq (.inr (.inr (h.imp (·.2) (·.2))))⟩
  refine ⟨r, _, _, ⟨fun _ => whole.mem_iff.trans mem_cells, whole.symm.nodup (nodup_cells _),
    fun u v step => legal u v (.inl step), ?_⟩, system 0 (by omega), system 1 wide, ?_⟩
  · rw [all.length_eq]
    exact Nat.le_trans tour.long (by simp [layersOf])
  · exact List.forall_mem_map.2 fun _ _ => List.forall_mem_map.2 fun _ _ => by
      simp [Port.inLayer, SameMove]

theorem Stackable.onBox {kind k} (h : Stackable piece base (List.replicate k base))
    (wide : 2 ≤ base) (more : Nat) : OnBox piece kind (List.replicate (k + more) base) := by
  obtain ⟨t, -, -, tour, -⟩ : Stackable piece base (List.replicate (k + more) base) := by
    induction more with
    | zero => exact h
    | succ more ih => exact ih.succ wide
  exact hasTour_iff.2 ⟨t, tour.ofCycle⟩

/-- A system as the certificate lists it: each port is two layers, and the numbers of four cells. -/
def systemOf (sides : List Nat) (entries : List (List Nat)) : List Port :=
  let cell := cellOf (atOrigin sides)
  entries.reverse.map fun e => ⟨e[0]!, e[1]!, cell e[2]!, cell e[3]!, cell e[4]!, cell e[5]!⟩

def stacks (piece : Piece) [DecidablePred piece] (base k : Nat) (tour : List Nat)
    (one two : List (List Nat)) : Bool :=
  let sides := List.replicate k base
  let t := tour.map (cellOf (atOrigin sides))
  2 ≤ base && isTourOf piece .cycle sides tour && System piece base t (systemOf sides one) &&
    System piece base t (systemOf sides two) && Apart (systemOf sides one) (systemOf sides two)

def Fact.stack [DecidablePred piece] {kind : Kind} (base k : Nat) (tour : List Nat)
    (one two : List (List Nat)) (h : stacks piece base k tour one two) :
    Fact (OnPower piece kind) :=
  .from base k true fun more => iff_of_true (by
    simp only [stacks, Bool.and_eq_true, decide_eq_true_eq] at h
    obtain ⟨⟨⟨⟨wide, first⟩, one⟩, two⟩, apart⟩ := h
    exact Stackable.onBox ⟨_, _, _, boxTour_of_numbers first, one, two, apart⟩ wide more) rfl

end Hamtour.Sizes
