import Hamtour.Closed
import Hamtour.Lists

/-! # Forced moves, and proofs by cases

A *case* says, at each vertex of an undirected graph, which edges are taken and which are still
free. A vertex with two taken edges loses its free ones, and a vertex with just two edges left
takes both. Taken edges form chains, and the edge between the ends of a chain is dropped unless the
chain has every vertex. A case in which some vertex cannot have two edges fits no cycle.

A proof splits cases on edges until none is left. The obstruction `forced` is a proof with no split.
-/

namespace Hamtour

/-- What a case knows of a vertex. A chain of `length` taken edges joins it to its `mate`. -/
structure Entry where
  free : List Nat
  taken : List Nat
  mate : Nat
  length : Nat

/-- The entries that have changed since the start. -/
abbrev Case := Tree Entry

namespace Case

variable (C : Closed)

def entry (s : Case) (v : Nat) : Entry :=
  match s.get? v with
  | some e => e
  | none => ⟨C.out v, [], v, 0⟩

def dropAt (s : Case) (a b : Nat) : Case :=
  match s.entry C a with
  | ⟨free, taken, mate, length⟩ => s.set a ⟨free.erase b, taken, mate, length⟩

def takeAt (s : Case) (a b : Nat) : Case :=
  match s.entry C a with
  | ⟨free, taken, mate, length⟩ => s.set a ⟨free.erase b, b :: taken, mate, length⟩

def link (s : Case) (x y length : Nat) : Case :=
  match s.entry C x with
  | ⟨free, taken, _, _⟩ => s.set x ⟨free, taken, y, length⟩

def drop (s : Case) (a b : Nat) : Case := (s.dropAt C a b).dropAt C b a

def isTaken (s : Case) (a b : Nat) : Bool :=
  (s.entry C a).taken.contains b || (s.entry C b).taken.contains a

/-- Notes a chain from `x` to `y`, and drops the edge that would close it too soon. -/
def joinEnds (s : Case) (x y length : Nat) : Case :=
  let s := (s.link C x y length).link C y x length
  if length + 1 < C.size ∧ s.isTaken C x y = false then s.drop C x y else s

/-- The case with an edge, and the vertices that this touches; nothing, if no cycle can have it. -/
def take (s : Case) (a b : Nat) : Option (Case × List Nat) :=
  let here := s.entry C a
  let there := s.entry C b
  if s.isTaken C a b then some (s, [])
  else if here.free.contains b ∧ here.taken.length < 2 ∧ there.taken.length < 2 then
    let s := (s.takeAt C a b).takeAt C b a
    some (s.joinEnds C here.mate there.mate (here.length + 1 + there.length),
      [a, b, here.mate, there.mate])
  else none

/-- Makes the choices that are forced at the vertices listed, and at those that they touch. -/
def settle : (patience : Nat) → Case → List Nat → Option Case
  | 0, s, _ | _, s, [] => some s
  | patience + 1, s, v :: touched =>
    let e := s.entry C v
    if C.size ≤ v then settle patience s touched
    else if e.free.length + e.taken.length < 2 then none
    else match e.free with
      | [] => settle patience s touched
      | w :: others =>
        if 2 ≤ e.taken.length ∧ w ∉ e.taken then
          settle patience (s.drop C v w) (v :: w :: touched)
        else if others.length + e.taken.length < 2 then
          match s.take C v w with
          | some (s, more) => settle patience s (more ++ touched)
          | none => none
        else settle patience s touched

/-- More steps than any proof takes. -/
def patience : Nat := 10 ^ 12

/-- Takes these edges, and then makes every forced choice. -/
def takeAll : List (Nat × Nat) → Case → List Nat → Option Case
  | [], s, touched => settle C patience s touched
  | (a, b) :: moves, s, touched => match s.take C a b with
    | some (s, more) => takeAll moves s (more ++ touched)
    | none => none

/-- Each branch splits the first open case: the case with the edge, then the case without. -/
def explore : (branches : List (Nat × Nat)) → List Case → Bool
  | _, [] => true
  | [], _ :: _ => false
  | (a, b) :: branches, s :: others => explore branches <|
    (takeAll C [(a, b)] s []).toList ++ (settle C patience (s.drop C a b) [a, b]).toList ++ others

end Case

/-- The search for forced moves begins at the vertices in `seeds`. -/
def Closed.checkCases (C : Closed) (seeds : List Nat) (branches : List (Nat × Nat)) : Bool :=
  !C.directed && Case.explore C branches (Case.takeAll C C.must .empty seeds).toList

/-! ## Chains -/

namespace Cycle

variable {C : Closed} (c : Cycle C) {T T' : Nat → Nat → Prop} {a b x y k l : Nat}

/-- The cycle goes from `x` to `y` in `k` steps, of which the first and the last are among `T`. -/
def Run (T : Nat → Nat → Prop) (x y k : Nat) : Prop :=
  x < C.size ∧ c.after k x = y ∧ (0 < k → T x (c.next x) ∧ T y (c.prev y))

def Chain (T : Nat → Nat → Prop) (x y k : Nat) : Prop := c.Run T x y k ∨ c.Run T y x k

variable {c}

theorem Run.mono (more : ∀ u v, T u v → T' u v) (h : c.Run T x y k) : c.Run T' x y k :=
  ⟨h.1, h.2.1, fun pos => (h.2.2 pos).imp (more _ _) (more _ _)⟩

theorem Run.same (h : c.Run T x y 0) : x = y := (c.after_zero h.1).symm.trans h.2.1

/-- A chain that does not leave `a` forwards arrives there. -/
theorem Chain.arrives (h : c.Chain T a x k) (free : ¬ T a (c.next a)) : c.Run T x a k := by
  refine h.elim (fun run => ?_) id
  obtain rfl : k = 0 := Nat.eq_zero_of_not_pos fun pos => free (run.2.2 pos).1
  cases run.same; exact run

theorem Chain.departs (h : c.Chain T b y l) (free : ¬ T b (c.prev b)) : c.Run T b y l := by
  refine h.elim id fun run => ?_
  obtain rfl : l = 0 := Nat.eq_zero_of_not_pos fun pos => free (run.2.2 pos).2
  cases run.same; exact run

/-- A step from the end of one chain to the end of another joins them. -/
theorem Chain.join (first : c.Chain T a x k) (second : c.Chain T b y l) (ha : a < C.size)
    (step : c.next a = b) (free : ¬ T a b ∧ ¬ T b a) (more : ∀ u v, T u v → T' u v)
    (taken : T' a b ∧ T' b a) : c.Run T' x y (k + 1 + l) := by
  have back : c.prev b = a := step ▸ c.prev_next ha
  have first := (first.arrives (step ▸ free.1)).mono more
  have second := (second.departs (back ▸ free.2)).mono more
  refine ⟨first.1, ?_, fun _ => ⟨?_, ?_⟩⟩
  · rw [← c.after_after, ← c.after_after, first.2.1, ← next, step, second.2.1]
  · cases k with
    | zero => rw [first.same, step]; exact taken.1
    | succ k => exact (first.2.2 k.succ_pos).1
  · cases l with
    | zero => rw [← second.same, back]; exact taken.2
    | succ l => exact (second.2.2 l.succ_pos).2

/-- One more edge between the ends of a short chain would close a short cycle. -/
theorem Run.not_joins (h : c.Run T x y (k + 1)) (short : k + 2 < C.size) (free : ¬ T x y) :
    ¬ c.Joins x y := fun joins => by
  obtain ⟨hx, rfl | ⟨_, back⟩⟩ := c.joins_iff.1 joins
  · exact free (h.2.2 k.succ_pos).1
  · refine c.after_ne hx (Nat.succ_pos _) short ?_
    rw [← c.after_after (k + 1) 1, h.2.1, back]
    exact c.next_prev hx

/-- A list that has both neighbours of a vertex has two members. -/
theorem two_le_length (undirected : C.directed = false) {v} {l : List Nat} (hv : v < C.size)
    (h : ∀ w, c.Joins v w → w ∈ l) : 2 ≤ l.length :=
  length_le_of_subset (s := [c.next v, c.prev v]) (by simp [c.next_ne_prev undirected hv])
    fun w listed => h w (c.joins_iff.2 ⟨hv, by simpa [undirected] using listed⟩)

theorem length_le_two {v} {l : List Nat} (once : l.Nodup) (h : ∀ w ∈ l, c.Joins v w) :
    l.length ≤ 2 :=
  length_le_of_subset (t := [c.next v, c.prev v]) once fun w listed => by
    have := (c.joins_iff.1 (h w listed)).2
    grind

end Cycle

/-! ## Each step keeps a cycle that fits the case -/

namespace Case

variable {C : Closed} {c : Cycle C} {s : Case} {a b v x y : Nat}

def Taken (C : Closed) (s : Case) (u v : Nat) : Prop := v ∈ (s.entry C u).taken

structure EntryFits (c : Cycle C) (T : Nat → Nat → Prop) (v : Nat) (e : Entry) : Prop where
  possible : ∀ w, c.Joins v w → w ∈ e.free ∨ w ∈ e.taken
  made : ∀ w ∈ e.taken, c.Joins v w
  once : e.taken.Nodup
  chain : v < C.size → c.Chain T v e.mate e.length

def Fits (c : Cycle C) (s : Case) : Prop := ∀ v, EntryFits c (s.Taken C) v (s.entry C v)

theorem fits_empty : Fits c .empty := fun _ =>
  ⟨fun _ h => .inl h.mem_out, nofun, .nil, fun hv => .inl ⟨hv, c.after_zero hv, nofun⟩⟩

theorem entry_set {e} : entry C (s.set a e) v = if v = a then e else s.entry C v := by
  by_cases h : v = a <;> simp [entry, Tree.get?_set, h]

theorem Fits.set {e} (fits : Fits c s) (more : ∀ w ∈ (s.entry C a).taken, w ∈ e.taken)
    (new : EntryFits c (s.Taken C) a e) : Fits c (s.set a e) := fun v => by
  have more (u w) (h : s.Taken C u w) : Taken C (s.set a e) u w := by
    unfold Taken at *; rw [entry_set]; grind
  have old : EntryFits c (s.Taken C) v (entry C (s.set a e) v) := by
    rw [entry_set]; split
    · subst v; exact new
    · exact fits v
  exact { old with chain := fun hv => (old.chain hv).imp (.mono more) (.mono more) }

theorem Fits.dropAt (fits : Fits c s) (h : ¬ c.Joins a b) : Fits c (s.dropAt C a b) :=
  fits.set (fun _ => id) { fits a with
    possible := fun w joins => ((fits a).possible w joins).imp_left
      (List.mem_erase_of_ne fun same : w = b => h (same ▸ joins)).2 }

theorem Fits.takeAt (fits : Fits c s) (h : c.Joins a b) (new : ¬ s.Taken C a b) :
    Fits c (s.takeAt C a b) :=
  fits.set (fun _ => List.mem_cons_of_mem _) {
    possible := fun w joins => by
      by_cases same : w = b
      · simp [same]
      · exact ((fits a).possible w joins).imp (List.mem_erase_of_ne same).2 (.tail _)
    made := List.forall_mem_cons.2 ⟨h, (fits a).made⟩
    once := List.nodup_cons.2 ⟨new, (fits a).once⟩
    chain := (fits a).chain }

theorem Fits.link {k} (fits : Fits c s) (chain : c.Chain (s.Taken C) x y k) :
    Fits c (s.link C x y k) :=
  fits.set (fun _ => id) { fits x with chain := fun _ => chain }

theorem taken_link {k} : (s.link C x y k).Taken C = s.Taken C := by
  funext u w
  simp only [Taken, link, entry_set]; grind

theorem taken_takeAt {u w} : (s.takeAt C a b).Taken C u w ↔ s.Taken C u w ∨ u = a ∧ w = b := by
  simp only [Taken, takeAt, entry_set]; grind

theorem isTaken_false : s.isTaken C a b = false ↔ ¬ s.Taken C a b ∧ ¬ s.Taken C b a := by
  simp [isTaken, Taken]

/-- A vertex has room for each edge of the cycle that is not yet taken. -/
theorem Fits.room (fits : Fits c s) (h : c.Joins a b) (new : ¬ s.Taken C a b) :
    (s.entry C a).taken.length < 2 :=
  c.length_le_two (List.nodup_cons.2 ⟨new, (fits a).once⟩)
    (List.forall_mem_cons.2 ⟨h, (fits a).made⟩)

variable (undirected : C.directed = false)
include undirected

theorem Fits.drop (fits : Fits c s) (h : ¬ c.Joins a b) : Fits c (s.drop C a b) :=
  (fits.dropAt h).dropAt fun back => h (back.symm undirected)

theorem Fits.joinEnds {k} (fits : Fits c s) (chain : c.Chain (s.Taken C) x y (k + 1)) :
    Fits c (s.joinEnds C x y (k + 1)) := by
  have linked := (fits.link chain).link (x := y) (y := x) (taken_link ▸ chain.symm)
  simp only [Case.joinEnds]
  split
  next h =>
    rw [isTaken_false, taken_link, taken_link] at h
    refine linked.drop undirected fun joins => chain.elim ?_ ?_
    · exact fun run => run.not_joins h.1 h.2.1 joins
    · exact fun run => run.not_joins h.1 h.2.2 (joins.symm undirected)
  · exact linked

theorem Fits.take (fits : Fits c s) (h : c.Joins a b) :
    ∃ s' touched, s.take C a b = some (s', touched) ∧ Fits c s' := by
  cases old : s.isTaken C a b
  case true => exact ⟨s, [], by simp [Case.take, old], fits⟩
  have new := isTaken_false.1 old
  have back := h.symm undirected
  have free := ((fits a).possible b h).resolve_right new.1
  refine ⟨_, _, (if_neg (by simp [old])).trans
    (if_pos ⟨by simpa using free, fits.room h new.1, fits.room back new.2⟩), ?_⟩
  have differ : b ≠ a := by
    have := c.next_ne h.lt.1; have := c.next_prev h.lt.1; have := c.joins_iff.1 h; grind
  have both := (fits.takeAt h new.1).takeAt back (by simp [taken_takeAt, new.2, differ])
  have here := (fits a).chain h.lt.1
  have there := (fits b).chain h.lt.2
  rw [Nat.add_right_comm]
  refine both.joinEnds undirected ?_
  obtain ⟨ha, step | ⟨_, step⟩⟩ := c.joins_iff.1 h
  · rw [Nat.add_right_comm]
    exact .inl (here.join there ha step.symm new (by simp +contextual [taken_takeAt])
      (by simp [taken_takeAt]))
  · rw [Nat.add_comm (s.entry C a).length, Nat.add_right_comm]
    exact .inr (there.join here h.lt.2 (step ▸ c.next_prev ha) new.symm
      (by simp +contextual [taken_takeAt]) (by simp [taken_takeAt]))

theorem Fits.settle (fits : Fits c s) (patience touched) :
    ∃ s', settle C patience s touched = some s' ∧ Fits c s' := by
  induction patience generalizing s touched with
  | zero => exact ⟨s, by simp [Case.settle], fits⟩
  | succ patience ih =>
    obtain _ | ⟨v, touched⟩ := touched
    · exact ⟨s, rfl, fits⟩
    simp only [Case.settle]
    split
    · exact ih fits _
    next inside =>
    have hv := Nat.not_le.1 inside
    have possible := (fits v).possible
    have enough := c.two_le_length undirected hv fun w h => List.mem_append.2 (possible w h)
    rw [if_neg (by simpa using enough)]
    split
    · exact ih fits _
    next w others free =>
    split
    next full =>
      exact ih (fits.drop undirected fun joins => Nat.not_lt.2 full.1 (fits.room joins full.2)) _
    split
    next few =>
      have joins : c.Joins v w := Classical.byContradiction fun unused => by
        have := c.two_le_length undirected hv (l := others ++ (s.entry C v).taken) fun u h => by
          have := possible u h; grind
        rw [List.length_append] at this; omega
      have ⟨_, _, result, fits⟩ := fits.take undirected joins
      rw [result]
      exact ih fits _
    · exact ih fits _

theorem Fits.takeAll {moves} (fits : Fits c s) (made : ∀ move ∈ moves, c.Joins move.1 move.2)
    (touched) : ∃ s', takeAll C moves s touched = some s' ∧ Fits c s' := by
  induction moves generalizing s touched with
  | nil => exact fits.settle undirected _ _
  | cons move moves ih =>
    have ⟨first, rest⟩ := List.forall_mem_cons.1 made
    have ⟨_, _, result, fits⟩ := fits.take undirected first
    rw [Case.takeAll, result]
    exact ih fits rest _

theorem not_fits_of_explore {branches cases} (h : explore C branches cases) :
    ∀ s ∈ cases, ¬ Fits c s := by
  fun_induction explore C branches cases with
  | case1 => nofun
  | case2 => contradiction
  | case3 a b branches s others ih =>
    refine List.forall_mem_cons.2 ⟨fun fits => ?_, fun s listed => ih h s (by simp [listed])⟩
    by_cases joins : c.Joins a b
    · have ⟨s', result, fits⟩ := fits.takeAll undirected (moves := [(a, b)]) (by simpa) []
      exact ih h s' (by simp [result]) fits
    · have ⟨s', result, fits⟩ := (fits.drop undirected joins).settle undirected patience [a, b]
      exact ih h s' (by simp [result]) fits

end Case

theorem Closed.refuted_of_cases {C : Closed} {seeds branches} (h : C.checkCases seeds branches) :
    C.Refuted := fun c => by
  simp only [checkCases, Bool.and_eq_true, Bool.not_eq_true'] at h
  have ⟨s, result, fits⟩ := (Case.fits_empty (c := c)).takeAll h.1 c.obeys seeds
  exact Case.not_fits_of_explore h.1 h.2 s (by simp [result]) fits

end Hamtour
