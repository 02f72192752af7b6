/-! # Growing a cycle, an edge at a time

Some edges of a cycle form disjoint paths. The other edges see only how many edges each vertex still
*needs*, and for each end of a path its *mate*, the other end. A vertex with no edge is its own
mate.

Further edges *complete* the paths if they give each vertex what it needs, and leave one piece.
`completes_cons` takes the first of them over into the paths.
-/

namespace Hamtour.Tables

abbrev Edge := Nat × Nat

def incidence (e : Edge) (v : Nat) : Nat := (if v = e.1 then 1 else 0) + if v = e.2 then 1 else 0

def degree (F : List Edge) (v : Nat) : Nat := F.countP (v = ·.1) + F.countP (v = ·.2)

variable {F : List Edge} {a b : Nat}

@[simp] theorem degree_nil (v) : degree [] v = 0 := rfl

theorem degree_cons (e v) : degree (e :: F) v = incidence e v + degree F v := by
  simp only [degree, incidence, List.countP_cons, decide_eq_true_eq]; omega

theorem degree_pos (h : (a, b) ∈ F) : 0 < degree F a ∧ 0 < degree F b :=
  ⟨Nat.add_pos_left (List.countP_pos_iff.2 ⟨_, h, by simp⟩) _,
    Nat.add_pos_right _ (List.countP_pos_iff.2 ⟨_, h, by simp⟩)⟩

theorem degree_eq_zero {v} : degree F v = 0 ↔ ∀ e ∈ F, v ≠ e.1 ∧ v ≠ e.2 := by
  induction F <;> simp [degree_cons, incidence, *]

structure Paths where
  need : Nat → Nat
  mate : Nat → Nat

namespace Paths

structure Valid (s : Paths) : Prop where
  le_two (v) : s.need v ≤ 2
  alone {v} : s.need v = 2 → s.mate v = v
  paired {v} : s.need v = 1 → s.need (s.mate v) = 1 ∧ s.mate v ≠ v ∧ s.mate (s.mate v) = v

/-- The vertices below `n`, with no edge. -/
def start (n : Nat) : Paths := ⟨fun v => if v < n then 2 else 0, id⟩

theorem valid_start (n) : (start n).Valid := by
  constructor <;> simp only [start, id] <;> grind

/-- With an edge from `a` to `b`, the far ends of their paths become mates. -/
def join (s : Paths) (a b : Nat) : Paths where
  need v := s.need v - incidence (a, b) v
  mate v := if v = s.mate a then s.mate b else if v = s.mate b then s.mate a else s.mate v

/-- The edges `F` close the paths into one cycle. So a set that no edge of `F` leaves, and no path,
has all of the unfinished vertices or none. -/
structure Completes (s : Paths) (F : List Edge) : Prop where
  degrees (v) : degree F v = s.need v
  connected (S : Nat → Prop) : (∀ a b, (a, b) ∈ F → (S a ↔ S b)) →
    (∀ v, 0 < s.need v → (S (s.mate v) ↔ S v)) → ∀ u v, 0 < s.need u → 0 < s.need v → (S u ↔ S v)

variable {s : Paths}

theorem completes_nil : s.Completes [] ↔ ∀ v, s.need v = 0 :=
  ⟨fun h v => (h.degrees v).symm, fun h => ⟨fun v => (h v).symm, by simp [h]⟩⟩

/-- The edge from `a` to `b` meets two vertices that need it. -/
structure Takes (s : Paths) (a b : Nat) : Prop where
  valid : s.Valid
  differ : a ≠ b
  first : 0 < s.need a
  second : 0 < s.need b

theorem Valid.cases (valid : s.Valid) (v) : s.need v = 0 ∨ (s.need v = 2 ∧ s.mate v = v) ∨
    (s.need v = 1 ∧ s.need (s.mate v) = 1 ∧ s.mate v ≠ v ∧ s.mate (s.mate v) = v) := by
  have := valid.le_two v; have := @valid.alone v; have := @valid.paired v
  omega

theorem Takes.valid_join (h : s.Takes a b) : (s.join a b).Valid := by
  obtain ⟨valid, differ, first, second⟩ := h
  have := valid.cases a; have := valid.cases b
  refine ⟨fun v => Nat.le_trans (Nat.sub_le ..) (valid.le_two v), fun {v} => ?_, fun {v} => ?_⟩ <;>
    have := valid.cases v <;> simp only [join, incidence] <;> grind (splits := 30)

/-- Unless the edge closes a cycle, the far ends are unfinished, and are mates. -/
theorem Takes.far_ends (h : s.Takes a b) (open_ : s.mate a ≠ b) :
    0 < (s.join a b).need (s.mate a) ∧ 0 < (s.join a b).need (s.mate b) ∧
      (s.join a b).mate (s.mate a) = s.mate b := by
  obtain ⟨valid, differ, first, second⟩ := h
  have := valid.cases a; have := valid.cases b
  simp only [join, incidence]
  grind

theorem need_join {v} (ha : v ≠ a) (hb : v ≠ b) : (s.join a b).need v = s.need v := by
  simp [join, incidence, ha, hb]

theorem Completes.degrees_join (h : s.Completes ((a, b) :: F)) (v) :
    degree F v = (s.join a b).need v := by
  simp [join, ← h.degrees v, degree_cons]

/-- If the edge closes a cycle, nothing leaves its two ends. So nothing else is unfinished. -/
theorem Takes.finished (h : s.Takes a b) (completes : s.Completes ((a, b) :: F))
    (closes : s.mate a = b) (v) : (s.join a b).need v = 0 := by
  have ends : s.need a = 1 ∧ s.need b = 1 ∧ s.mate b = a := by
    have := h.valid.cases a; have := h.differ; have := h.first; grind
  have done : (s.join a b).need a = 0 ∧ (s.join a b).need b = 0 := by
    simp [join, incidence, ends]
  have only := completes.connected (fun v => v = a ∨ v = b)
    (fun x y edge => by
      rcases List.mem_cons.1 edge with same | later
      · cases same; simp
      · have := degree_pos later
        rw [completes.degrees_join, completes.degrees_join] at this
        grind)
    (fun v _ => by have := h.valid.cases v; grind) a v h.first
  have := @need_join a b s v
  grind

/-- A set that is closed for the longer paths is closed for the shorter, once `a` and `b` are put
where the ends of their path are. -/
theorem Takes.completes_join (h : s.Takes a b) (completes : s.Completes ((a, b) :: F)) :
    (s.join a b).Completes F := by
  refine ⟨completes.degrees_join, fun S edges mates u v hu hv => ?_⟩
  have open_ : s.mate a ≠ b := fun closes => Nat.ne_of_gt hu (h.finished completes closes u)
  have ⟨farA, farB, mated⟩ := h.far_ends open_
  have far : S (s.mate b) ↔ S (s.mate a) := mated ▸ mates _ farA
  have atA := h.valid.cases a; have atB := h.valid.cases b
  let T (v : Nat) := if v = a ∨ v = b then S (s.mate a) else S v
  have agree (v) (hv : 0 < (s.join a b).need v) : T v ↔ S v := by
    simp only [join, incidence] at hv
    simp only [T]
    clear edges mates; grind
  rw [← agree u hu, ← agree v hv]
  refine completes.connected T (fun x y edge => ?_) (fun v hv => ?_) u v
    (Nat.lt_of_lt_of_le hu (Nat.sub_le ..)) (Nat.lt_of_lt_of_le hv (Nat.sub_le ..))
  · rcases List.mem_cons.1 edge with same | later
    · cases same; simp [T]
    · have ⟨hx, hy⟩ := degree_pos later
      rw [completes.degrees_join] at hx hy
      rw [agree x hx, agree y hy, edges x y later]
  · have := h.valid.cases v; have := mates v; have := @need_join a b s v
    have := h.first; have := h.second
    have : v ≠ s.mate a → v ≠ s.mate b → (s.join a b).mate v = s.mate v := by
      simp +contextual [join]
    simp only [T]
    clear edges mates agree; grind (splits := 30)

/-- A set that the edge and the shorter paths do not leave is not left by the longer paths. -/
theorem Takes.completes_of_join (h : s.Takes a b) (completes : (s.join a b).Completes F)
    (last : s.mate a = b → ∀ v, (s.join a b).need v = 0) : s.Completes ((a, b) :: F) := by
  refine ⟨fun v => ?_, fun S edges mates => ?_⟩
  · have := h.differ; have := h.first; have := h.second
    simp only [degree_cons, completes.degrees, join, incidence]
    grind
  have edge := edges a b List.mem_cons_self
  have atA := mates a h.first; have atB := mates b h.second
  have rest := completes.connected S (fun x y later => edges x y (List.mem_cons_of_mem _ later))
    fun v hv => by
      have := mates v (Nat.lt_of_lt_of_le hv (Nat.sub_le ..))
      simp only [join]; clear edges mates; grind
  suffices ∀ v, 0 < s.need v → (S v ↔ S a) from fun u v hu hv => (this u hu).trans (this v hv).symm
  intro v hv
  by_cases ha : v = a; · rw [ha]
  by_cases hb : v = b; · rw [hb, edge]
  rw [← need_join ha hb] at hv
  exact (rest v _ hv (h.far_ends fun closes => Nat.ne_of_gt hv (last closes v)).1).trans atA

theorem Takes.completes_cons (h : s.Takes a b) : s.Completes ((a, b) :: F) ↔
    (s.mate a = b → ∀ v, (s.join a b).need v = 0) ∧ (s.join a b).Completes F :=
  ⟨fun completes => ⟨h.finished completes, h.completes_join completes⟩,
    fun ⟨last, completes⟩ => h.completes_of_join completes last⟩

end Paths

end Hamtour.Tables
